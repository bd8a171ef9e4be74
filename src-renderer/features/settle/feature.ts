import type { Feature } from '../../editor/features.ts';
import { SETTLE_COMMANDS } from './commands.ts';
import { paintSettlement } from './paint-settlement.ts';

export const settleFeature: Feature = {
  commands: SETTLE_COMMANDS,
  overlays: [{ layer: 'over_level', paint: paintSettlement }],
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    settle: typeof SETTLE_COMMANDS;
  }
}
