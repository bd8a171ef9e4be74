import type { Feature } from '../../editor/features.ts';
import { ARRANGE_COMMANDS } from './commands.ts';

export const arrangeFeature: Feature = {
  commands: ARRANGE_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    arrange: typeof ARRANGE_COMMANDS;
  }
}
