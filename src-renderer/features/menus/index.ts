export { menusFeature } from './feature.ts';
export {
  EMPTY_STAGE_MENU,
  MENUS,
  OVERLAYS,
  RUN_MENU,
  SELECTION_MENU,
  TOOLS,
  TREE_MENU,
} from './menu-layout.ts';
export { runFromMenu } from './native-menu.ts';
