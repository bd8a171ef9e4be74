import type { Feature } from '../../editor/features.ts';
import { PLAY_PACK_COMMANDS } from './commands.ts';

export const playPackFeature: Feature = {
  commands: PLAY_PACK_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    playPack: typeof PLAY_PACK_COMMANDS;
  }
}
