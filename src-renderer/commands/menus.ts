import type { MenuModel } from '../../src-shared/api.ts';
import { COMMANDS, type CommandId } from './registry.tsx';

export const MENUS: { label: string; groups: CommandId[][] }[] = [
  {
    label: 'File',
    groups: [
      ['newProject', 'openProject', 'openSample'],
      ['save', 'saveAll'],
      ['import', 'export'],
    ],
  },
  {
    label: 'Edit',
    groups: [
      ['undo', 'redo'],
      ['duplicate', 'delete'],
      ['selectAll', 'deselect'],
    ],
  },
  {
    label: 'Level',
    groups: [
      ['newLevel', 'duplicateLevel', 'renameLevel', 'deleteLevel', 'restoreLevel'],
      ['relink'],
      ['settle', 'testWinnable', 'watchProof'],
    ],
  },
  {
    label: 'Run',
    groups: [
      ['play', 'stop', 'pause', 'step'],
      ['restart', 'replay'],
    ],
  },
  {
    label: 'View',
    groups: [
      ['fitLevel', 'fitSelection', 'zoomIn', 'zoomOut'],
      ['grid', 'snap', 'problems'],
    ],
  },
  { label: 'Help', groups: [['shortcuts']] },
];

/** The same menus, as data for Electron's native one. */
export function menuModel(): MenuModel[] {
  return MENUS.map(({ label, groups }) => ({
    label,
    groups: groups.map((ids) =>
      ids.map((id) => ({ command: id, label: COMMANDS[id].label, shortcut: COMMANDS[id].keys?.[0] ?? null })),
    ),
  }));
}
