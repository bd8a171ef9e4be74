import type { Feature } from '../../editor/features.ts';
import { GAME_SETTINGS_COMMANDS } from './commands.ts';
import { typedSettingsWork } from './typed-settings.ts';

export const gameSettingsFeature: Feature = { commands: GAME_SETTINGS_COMMANDS, unsaved: typedSettingsWork };

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    gameSettings: typeof GAME_SETTINGS_COMMANDS;
  }
}
