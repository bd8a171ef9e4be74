import type { Feature } from '../../editor/features.ts';
import { PROBLEMS_COMMANDS } from './commands.ts';

export const problemsFeature: Feature = {
  commands: PROBLEMS_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    problems: typeof PROBLEMS_COMMANDS;
  }
}
