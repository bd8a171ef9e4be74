import { ARRANGE_COMMANDS } from './arrange-commands.ts';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { FEEL_COMMANDS } from './feel-commands.ts';
import { FILE_COMMANDS } from './file-commands.ts';
import { HELP_COMMANDS } from './help-commands.ts';
import { LEVEL_COMMANDS } from './level-commands.ts';
import { LIBRARY_COMMANDS } from './library-commands.ts';
import { PHYSICS_COMMANDS } from './physics-commands.ts';
import { RUN_COMMANDS } from './run-commands.ts';
import { STORY_COMMANDS } from './story-commands.ts';
import { TREE_COMMANDS } from './tree-commands.ts';
import { WINDOW_COMMANDS } from './window-commands.ts';

export const TABLE = {
  ...FILE_COMMANDS,
  ...LEVEL_COMMANDS,
  ...EDIT_COMMANDS,
  ...ARRANGE_COMMANDS,
  ...RUN_COMMANDS,
  ...STORY_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...PHYSICS_COMMANDS,
  ...FEEL_COMMANDS,
  ...TREE_COMMANDS,
  ...WINDOW_COMMANDS,
  ...HELP_COMMANDS,
};

/** The last two list all the others, so the registry adds them. */
export type CommandId = keyof typeof TABLE | 'palette' | 'shortcuts';
