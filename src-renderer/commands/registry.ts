import { Keyboard, Search } from 'lucide-react';
import { attempt } from '../actions/attempt.tsx';
import { useAnalysis } from '../analysis/task.ts';
import { useSystemMotion } from '../state/audience.ts';
import { useEditor } from '../state/editor.ts';
import { useFeel } from '../state/feel.ts';
import { useHistory } from '../state/history.ts';
import { useLevelList } from '../state/level-list.ts';
import { useOverlays } from '../state/overlays.ts';
import { usePlay } from '../state/play.ts';
import { usePreferences } from '../state/preferences.ts';
import { useRecentProjects } from '../state/recent-projects.ts';
import { useTree } from '../state/tree.ts';
import { useWorkspace } from '../state/workspace.ts';
import { finishTerrain } from '../tools/terrain-tool.ts';
import type { Command } from './command.ts';
import { showPalette } from './palette.tsx';
import { showShortcuts } from './shortcut-sheet.tsx';
import { TABLE, type CommandId } from './table.ts';

export const COMMANDS: Record<CommandId, Command> = {
  ...TABLE,
  palette: {
    label: 'Command palette…',
    icon: Search,
    keys: ['Mod+K', 'Mod+Shift+P'],
    whileTyping: true,
    run: () => showPalette(COMMANDS, runCommand),
  },
  shortcuts: { label: 'Keys and mouse', icon: Keyboard, keys: ['?'], run: () => showShortcuts(COMMANDS) },
};

export function isEnabled(id: CommandId): boolean {
  return COMMANDS[id].enabled?.() ?? true;
}

const FINISH_TERRAIN: CommandId[] = [
  'save',
  'saveAll',
  'export',
  'play',
  'playPack',
  'settle',
  'testWinnable',
  'selectTool',
  'panTool',
];

/** Nothing runs in the middle of a drag, which would be applied over it. */
export function runCommand(id: CommandId): void {
  if (!isEnabled(id) || useEditor.getState().gesturing) return;
  if (FINISH_TERRAIN.includes(id)) finishTerrain();
  void attempt(`${COMMANDS[id].label.replace('…', '')} did not work`, COMMANDS[id].run);
}

/** Every store that a command's `enabled` or `checked` reads. */
const STORES = [
  useWorkspace,
  useHistory,
  useEditor,
  usePlay,
  useAnalysis,
  usePreferences,
  useTree,
  useOverlays,
  useLevelList,
  useFeel,
  useSystemMotion,
  useRecentProjects,
];

export function watchCommands(listener: () => void): () => void {
  const unsubscribes = STORES.map((store) => store.subscribe(listener));
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}
