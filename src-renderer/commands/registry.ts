import { Keyboard, Search } from 'lucide-react';
import { attempt } from '../actions/attempt.tsx';
import { useAnalysis } from '../analysis/task.ts';
import { useSystemMotion } from '../state/audience.ts';
import { useEditor } from '../state/editor.ts';
import { useFeel } from '../state/feel.ts';
import { useLevelList } from '../state/level-list.ts';
import { useOverlays } from '../state/overlays.ts';
import { usePlay } from '../state/play.ts';
import { usePreferences } from '../state/preferences.ts';
import { useTree } from '../state/tree.ts';
import { useWorkspace } from '../state/workspace.ts';
import { commands } from './command.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { FEEL_COMMANDS } from './feel-commands.ts';
import { FILE_COMMANDS } from './file-commands.ts';
import { showPalette } from './palette.tsx';
import { LIBRARY_COMMANDS } from './library-commands.ts';
import { PHYSICS_COMMANDS } from './physics-commands.ts';
import { RUN_COMMANDS } from './run-commands.ts';
import { showShortcuts } from './shortcut-sheet.tsx';
import { TREE_COMMANDS } from './tree-commands.ts';
import { WINDOW_COMMANDS } from './window-commands.ts';

const HELP_COMMANDS = commands({
  palette: {
    label: 'Command palette…',
    icon: Search,
    keys: ['Mod+K', 'Mod+Shift+P'],
    whileTyping: true,
    run: (): Promise<void> => showPalette(COMMANDS, runCommand),
  },
  shortcuts: {
    label: 'Keys and mouse',
    icon: Keyboard,
    keys: ['?'],
    run: (): Promise<unknown> => showShortcuts(COMMANDS),
  },
});

export const COMMANDS = {
  ...FILE_COMMANDS,
  ...EDIT_COMMANDS,
  ...RUN_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...PHYSICS_COMMANDS,
  ...FEEL_COMMANDS,
  ...TREE_COMMANDS,
  ...WINDOW_COMMANDS,
  ...HELP_COMMANDS,
};

export type CommandId = keyof typeof COMMANDS;

export function isEnabled(id: CommandId): boolean {
  return COMMANDS[id].enabled?.() ?? true;
}

/** Nothing runs in the middle of a drag, which would be applied over it. */
export function runCommand(id: CommandId): void {
  if (!isEnabled(id) || useEditor.getState().gesturing) return;
  void attempt(`${COMMANDS[id].label.replace('…', '')} did not work`, COMMANDS[id].run);
}

/** Every store that a command's `enabled` or `checked` reads. */
const STORES = [
  useWorkspace,
  useEditor,
  usePlay,
  useAnalysis,
  usePreferences,
  useTree,
  useOverlays,
  useLevelList,
  useFeel,
  useSystemMotion,
];

export function watchCommands(listener: () => void): () => void {
  const unsubscribes = STORES.map((store) => store.subscribe(listener));
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}
