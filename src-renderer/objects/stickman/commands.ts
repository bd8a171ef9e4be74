import { Footprints } from 'lucide-react';
import { commands, isEditing } from '../../editor/commands/command.ts';
import { togglingTool } from '../../editor/tools/routes.ts';
import { selectedStickman } from './actions.ts';

export const STICKMAN_COMMANDS = commands({
  routeTool: {
    label: 'Click a route',
    icon: Footprints,
    keys: ['W'],
    enabled: () => isEditing() && selectedStickman() !== undefined,
    ...togglingTool('route'),
  },
});
