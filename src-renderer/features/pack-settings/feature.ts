import type { Feature } from '../../editor/features.ts';
import { PACK_SETTINGS_COMMANDS } from './commands.ts';
import { packSettingsWork } from './unsaved-settings.ts';

export const packSettingsFeature: Feature = {
  commands: PACK_SETTINGS_COMMANDS,
  unsaved: packSettingsWork,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    packSettings: typeof PACK_SETTINGS_COMMANDS;
  }
}
