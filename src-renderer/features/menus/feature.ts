import type { Feature } from '../../editor/features.ts';
import { MENUS_COMMANDS } from './commands.ts';
import { keepNativeMenu } from './native-menu.ts';

export const menusFeature: Feature = {
  commands: MENUS_COMMANDS,
  startInWindow: keepNativeMenu,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    menus: typeof MENUS_COMMANDS;
  }
}
