import type { Feature } from '../../editor/features.ts';
import { EXCHANGE_COMMANDS } from './commands.ts';

export const exchangeFeature: Feature = {
  commands: EXCHANGE_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    exchange: typeof EXCHANGE_COMMANDS;
  }
}
