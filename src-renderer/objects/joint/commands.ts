import { commands, isEditing, toolCommand, type Command } from '../../editor/commands/command.ts';
import { TOOL_KINDS, type JointToolName } from './kinds.ts';
import { weldable, weldSelected } from './weld.ts';

function adding(name: JointToolName): Command {
  const { label, icon, key } = TOOL_KINDS[name];
  return {
    label: `Add a ${label.toLowerCase()}`,
    icon,
    keys: key ? [key] : undefined,
    finishesDrawing: true,
    ...toolCommand(name),
  };
}

export const JOINT_COMMANDS = commands({
  hingeTool: adding('hinge'),
  wheelTool: adding('wheel'),
  sliderTool: adding('slider'),
  weldTool: adding('weld'),
  ropeTool: adding('rope'),
  rodTool: adding('rod'),
  springTool: adding('spring'),
  chainTool: adding('chain'),
  bridgeTool: adding('bridge'),
  weld: {
    label: 'Weld together',
    icon: TOOL_KINDS.weld.icon,
    keys: ['Shift+U'],
    enabled: () => isEditing() && weldable().length > 1,
    run: weldSelected,
  },
});
