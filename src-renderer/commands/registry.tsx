import { Keyboard } from 'lucide-react';
import { attempt } from '../actions/attempt.tsx';
import { ShortcutsDialog, type ShortcutGroup } from '../dialogs/ShortcutsDialog.tsx';
import { useAnalysis } from '../state/analysis.ts';
import { useEditor } from '../state/editor.ts';
import { usePlay } from '../state/play.ts';
import { useWorkspace } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { commands, type Command } from './command.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { FILE_COMMANDS } from './file-commands.ts';
import { LIBRARY_COMMANDS } from './library-commands.ts';
import { PHYSICS_COMMANDS } from './physics-commands.ts';
import { RUN_COMMANDS } from './run-commands.ts';
import { formatShortcut } from './shortcuts.ts';

const GESTURES: ShortcutGroup = {
  title: 'On the stage',
  rows: [
    ['Pan', 'Space-drag, middle-drag'],
    ['Zoom', 'Wheel, pinch'],
    ['Add to the selection', 'Shift-click'],
    ['Select what is beneath', 'Alt-click'],
    ['Drag a copy', 'Alt-drag'],
    ['One axis, 15° steps', 'Hold Shift'],
    ['Invert snapping', `Hold ${formatShortcut('Mod')}`],
    ['Nudge', 'Arrows, Shift+Arrows'],
    ['Aim and fire in PLAY', 'Arrows, Enter'],
  ],
};

function groupOf(title: string, table: Record<string, Command>): ShortcutGroup {
  return {
    title,
    rows: Object.values(table).flatMap(({ label, keys }): ShortcutGroup['rows'] =>
      keys?.[0] ? [[label, formatShortcut(keys[0])]] : [],
    ),
  };
}

function showShortcuts(): Promise<unknown> {
  const groups = [
    groupOf('Edit and view', EDIT_COMMANDS),
    GESTURES,
    groupOf('Run', RUN_COMMANDS),
    groupOf('File', FILE_COMMANDS),
  ];
  return showDialog((close) => <ShortcutsDialog groups={groups} close={() => close(null)} />);
}

export const COMMANDS = {
  ...FILE_COMMANDS,
  ...EDIT_COMMANDS,
  ...RUN_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...PHYSICS_COMMANDS,
  ...commands({ shortcuts: { label: 'Keys and mouse', icon: Keyboard, keys: ['?'], run: showShortcuts } }),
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
const STORES = [useWorkspace, useEditor, usePlay, useAnalysis];

export function watchCommands(listener: () => void): () => void {
  const unsubscribes = STORES.map((store) => store.subscribe(listener));
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}
