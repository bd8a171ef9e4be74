import type { Feature } from '../../editor/features.ts';
import { JOINT_COMMANDS } from './commands.ts';
import type { JointToolName } from './kinds.ts';
import { paintJoints } from './paint-joints.ts';
import { forgetStaleJoining, JOINT_TOOLS } from './tools.ts';

declare module '../../editor/tools/tool.ts' {
  interface Tools extends Record<JointToolName, Tool> {}
}

export const jointFeature: Feature = {
  commands: JOINT_COMMANDS,
  tools: JOINT_TOOLS,
  overlays: [{ layer: 'over_selection', paint: paintJoints }],
  start: forgetStaleJoining,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    joint: typeof JOINT_COMMANDS;
  }
}
