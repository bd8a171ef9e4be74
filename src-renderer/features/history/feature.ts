import type { Feature } from '../../editor/features.ts';
import { HISTORY_COMMANDS } from './commands.ts';

export const historyFeature: Feature = {
  commands: HISTORY_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    history: typeof HISTORY_COMMANDS;
  }
}
