import type { Feature } from '../../editor/features.ts';
import { HELP_COMMANDS } from './commands.ts';

export const helpFeature: Feature = {
  commands: HELP_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    help: typeof HELP_COMMANDS;
  }
}
