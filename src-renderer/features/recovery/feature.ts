import type { Feature } from '../../editor/features.ts';
import { RECOVERY_COMMANDS } from './commands.ts';

export const recoveryFeature: Feature = {
  commands: RECOVERY_COMMANDS,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    recovery: typeof RECOVERY_COMMANDS;
  }
}
