import type { Feature } from '../../editor/features.ts';
import { RULES_COMMANDS } from './commands.ts';
import { followRules } from './open-rule.ts';
import { paintRules } from './paint-rules.ts';

export const rulesFeature: Feature = {
  commands: RULES_COMMANDS,
  overlays: [{ layer: 'over_selection', paint: paintRules }],
  start: followRules,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    rules: typeof RULES_COMMANDS;
  }
}
