import { Footprints, Zap } from 'lucide-react';
import { addRule, selectedStickman } from '../actions/story.ts';
import { focusStage } from '../stage/input.ts';
import { chooseTool, useEditor } from '../state/editor.ts';
import { commands, isEditing } from './command.ts';

const isRouting = (): boolean => useEditor.getState().tool === 'route';

export const STORY_COMMANDS = commands({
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
  addRule: { label: 'Add a rule', icon: Zap, enabled: isEditing, run: addRule },
});
