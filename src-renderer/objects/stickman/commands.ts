import { Footprints } from 'lucide-react';
import { commands, isEditing } from '../../editor/commands/command.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { chooseTool, useEditor } from '../../editor/tools/tool-state.ts';
import { selectedStickman } from './actions.ts';

const isRouting = (): boolean => useEditor.getState().tool === 'route';

export const STICKMAN_COMMANDS = commands({
  routeTool: {
    label: 'Click a route',
    icon: Footprints,
    keys: ['W'],
    enabled: () => isEditing() && selectedStickman() !== undefined,
    checked: isRouting,
    run() {
      chooseTool(isRouting() ? 'select' : 'route');
      focusStage();
    },
  },
});
