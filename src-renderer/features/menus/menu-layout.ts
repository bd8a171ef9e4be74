import type { CommandId } from '../../editor/commands/command.ts';
import type { CommandMenu, MenuGroups } from '../../editor/commands/menu.ts';
import { JOINT_TOOL_MENU } from '../../objects/joint/index.ts';
import { RecentItems } from '../projects/index.ts';

const menu = (label: string, ...groups: MenuGroups): CommandMenu => ({ label, groups });

/** The tool strip on the stage. */
export const TOOLS: CommandId[] = [
  'selectTool',
  'terrainTool',
  'editCorners',
  'routeTool',
  'pathTool',
  'panTool',
];

export const OVERLAYS: CommandId[] = ['ghosts', 'colliders', 'contacts', 'slingReach', 'loads', 'jointLoads'];

const ALIGN = menu(
  'Align',
  ['alignLeft', 'alignCentre', 'alignRight'],
  ['alignTop', 'alignMiddle', 'alignBottom'],
  ['distributeAcross', 'distributeDown'],
);
const TURN = menu('Flip and turn', ['flipHorizontal', 'flipVertical'], ['turnRight', 'turnLeft']);
const ORDER = menu('Draw order', ['bringToFront', 'bringForward', 'sendBackward', 'sendToBack']);
const GOAL = menu('Goal', ['destroyGoal', 'deliverGoal', 'collectGoal', 'protectGoal'], ['removeFromGoals']);

export const OPEN_RECENT: CommandMenu = {
  ...menu('Open recent', ['clearRecent']),
  LeadingItems: RecentItems,
};

/** Every command is in one of these. The native menu, the palette and the shortcut sheet are made from them. */
export const MENUS: CommandMenu[] = [
  menu(
    'File',
    ['newProject', 'openProject', OPEN_RECENT, 'openSample', 'openCampaign', 'welcome'],
    ['save', 'saveAll', 'recoverWork'],
    ['gameSettings', 'artwork', 'setUpMerging'],
    ['import', 'export', 'addPlaytests'],
  ),
  menu(
    'Edit',
    ['undo', 'redo'],
    ['cut', 'copy', 'paste', 'pasteInPlace'],
    ['duplicate', 'repeat', 'delete'],
    ['selectAll', 'deselect', 'findObject', 'findInPack'],
  ),
  menu(
    'Object',
    ['renameObject', 'group', 'ungroup', 'selectMembers', 'shutGroups'],
    ['weld', 'dropDown', ALIGN, TURN, ORDER],
    ['hide', 'lock', 'showAll', 'unlockAll'],
  ),
  menu('Tools', TOOLS, [
    menu('Joints', ...JOINT_TOOL_MENU),
    menu('Corners', ['nextCorner', 'previousCorner', 'addCorner']),
  ]),
  menu(
    'Level',
    ['newLevel', 'generateLevel', 'duplicateLevel', 'renameLevel', 'deleteLevel', 'restoreLevel'],
    [
      'draftLevel',
      'moveLevelUp',
      'moveLevelDown',
      menu(
        'Episode',
        ['newEpisode', 'newLevelInEpisode'],
        ['renameEpisode', 'moveEpisodeUp', 'moveEpisodeDown', 'deleteEpisode'],
      ),
    ],
    ['previousLevel', 'nextLevel'],
    [GOAL, 'addRule', 'relink'],
    ['settle', 'settleSelection', 'testWinnable', 'watchProof', 'liveVerdict'],
    ['balance', 'shotMap', 'packOverview', 'checkAll'],
    ['review', 'playtests'],
  ),
  menu('Library', ['newProp', 'editProp', 'importImages'], ['saveStructure'], ['searchLibrary']),
  menu(
    'Run',
    ['play', 'stop', 'pause', 'slowMotion'],
    ['step', 'stepBack', 'previousMoment', 'nextMoment'],
    ['keepPoses'],
    ['restart', 'replay'],
    ['previewMotion', 'previewFeel', 'playPack'],
  ),
  menu('View', ['fitLevel', 'fitSelection', 'zoomIn', 'zoomOut'], ['grid', 'snap'], OVERLAYS, [
    menu(
      'Panels',
      ['sidebar', 'inspector', 'dock', 'stageAlone'],
      ['timeline', 'problems', 'history', 'feel'],
      ['nextPanel', 'previousPanel', 'resetLayout'],
    ),
    menu(
      'Appearance',
      ['systemTheme', 'lightTheme', 'darkTheme'],
      ['largerText', 'smallerText'],
      ['reduceMotion'],
    ),
  ]),
  menu('Help', ['manual', 'palette', 'shortcuts'], ['showLog', 'about']),
];

export const SELECTION_MENU: MenuGroups = [
  ['cut', 'copy', 'paste', 'duplicate', 'repeat', 'delete'],
  ['weld', 'dropDown', 'settleSelection', ALIGN, TURN, ORDER],
  ['renameObject', 'group', 'ungroup', 'selectMembers', 'hide', 'lock'],
  ['editProp', 'routeTool', 'pathTool', GOAL, 'addRule', 'saveStructure'],
  ['editCorners', 'fitSelection'],
];

export const EMPTY_STAGE_MENU: MenuGroups = [
  ['paste', 'pasteInPlace'],
  ['selectAll', 'showAll', 'unlockAll'],
  ['fitLevel', 'grid', 'snap', menu('Overlays', OVERLAYS)],
  ['play', 'settle', 'testWinnable'],
  ['artwork'],
];

export const RUN_MENU: MenuGroups = [
  ['stop', 'pause', 'step', 'slowMotion', 'keepPoses'],
  ['restart', 'replay'],
  ['fitLevel', menu('Overlays', OVERLAYS)],
];

export const TREE_MENU: MenuGroups = [
  ['renameObject', 'group', 'ungroup', 'selectMembers', ORDER],
  ['cut', 'copy', 'duplicate', 'delete'],
  ['hide', 'lock', 'showAll', 'unlockAll'],
  [GOAL, 'settleSelection', 'saveStructure', 'fitSelection', 'selectAll', 'shutGroups'],
];
