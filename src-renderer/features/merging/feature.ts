import type { Feature } from '../../editor/features.ts';
import { MERGING_COMMANDS } from './commands.ts';

export const mergingFeature: Feature = {
  commands: MERGING_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    merging: typeof MERGING_COMMANDS;
  }
}
