import type { Feature } from '../../editor/features.ts';
import { GAME_SETTINGS_COMMANDS } from './commands.ts';

export const gameSettingsFeature: Feature = { commands: GAME_SETTINGS_COMMANDS };

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    gameSettings: typeof GAME_SETTINGS_COMMANDS;
  }
}
