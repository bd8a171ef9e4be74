import type { Feature } from '../../editor/features.ts';
import { LEVELS_COMMANDS } from './commands.ts';

export const levelsFeature: Feature = {
  commands: LEVELS_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    levels: typeof LEVELS_COMMANDS;
  }
}
