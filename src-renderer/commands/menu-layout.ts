import type { CommandId } from './registry.tsx';

export interface CommandMenu {
  label: string;
  groups: MenuGroups;
}

/** Drawn with a line between groups. */
export type MenuGroups = (CommandId | CommandMenu)[][];

export const MENUS: CommandMenu[] = [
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

export function commandsIn(groups: MenuGroups): CommandId[] {
  return groups.flat().flatMap((entry) => (typeof entry === 'string' ? entry : commandsIn(entry.groups)));
}
