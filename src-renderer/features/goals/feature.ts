import type { Feature } from '../../editor/features.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { areaTool } from './area-tool.ts';
import { GOAL_COMMANDS } from './commands.ts';
import { membersTool } from './members-tool.ts';
import { closeGoalOnLevelSwitch } from './open-goal.ts';
import { paintGoalAreas, paintGoals } from './paint-goals.ts';
import { endStaleGoalPicking } from './picking.ts';

export const goalsFeature: Feature = {
  commands: GOAL_COMMANDS,
  tools: { goalMembers: membersTool, goalArea: areaTool },
  overlays: [
    { layer: 'under_level', paint: paintGoalAreas },
    { layer: 'over_level', paint: paintGoals },
  ],
  start: () => disposeAll(closeGoalOnLevelSwitch(), endStaleGoalPicking()),
};

declare module '../../editor/tools/tool.ts' {
  interface Tools {
    goalMembers: Tool;
    goalArea: Tool;
  }
}

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    goals: typeof GOAL_COMMANDS;
  }
}
