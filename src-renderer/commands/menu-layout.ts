import type { CommandId } from './registry.tsx';

export interface CommandMenu {
  label: string;
  groups: MenuGroups;
}

/** Drawn with a line between groups. */
export type MenuGroups = (CommandId | CommandMenu)[][];

/** The strip on the stage. */
export const TOOLS: CommandId[] = ['selectTool', 'terrainTool', 'panTool'];

/** Every command is in one of these. The native menu, the palette and the shortcut sheet are made from them. */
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
      ['selectAll', 'deselect', 'findObject'],
    ],
  },
  {
    label: 'Object',
    groups: [
      ['renameObject', 'group', 'ungroup', 'shutGroups'],
      ['hide', 'lock', 'showAll', 'unlockAll'],
    ],
  },
  { label: 'Tools', groups: [TOOLS] },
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
      ['grid', 'snap'],
      [
        {
          label: 'Panels',
          groups: [
            ['sidebar', 'inspector', 'dock', 'stageAlone'],
            ['problems', 'history'],
            ['nextPanel', 'previousPanel', 'resetLayout'],
          ],
        },
        {
          label: 'Appearance',
          groups: [
            ['systemTheme', 'lightTheme', 'darkTheme'],
            ['largerText', 'smallerText'],
          ],
        },
      ],
    ],
  },
  { label: 'Help', groups: [['palette', 'shortcuts']] },
];

export const SELECTION_MENU: MenuGroups = [
  ['duplicate', 'delete'],
  ['renameObject', 'group', 'ungroup'],
  ['hide', 'lock'],
  ['fitSelection'],
];

export const EMPTY_STAGE_MENU: MenuGroups = [
  ['selectAll', 'showAll', 'unlockAll'],
  ['fitLevel', 'grid', 'snap'],
  ['play', 'settle', 'testWinnable'],
];

export const RUN_MENU: MenuGroups = [['stop', 'pause', 'step'], ['restart', 'replay'], ['fitLevel']];

export const TREE_MENU: MenuGroups = [...SELECTION_MENU, ['showAll', 'unlockAll', 'shutGroups']];

export function commandsIn(groups: MenuGroups): CommandId[] {
  return groups.flat().flatMap((entry) => (typeof entry === 'string' ? entry : commandsIn(entry.groups)));
}
