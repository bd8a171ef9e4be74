import { Grid3x3, Hand, Magnet, Maximize, MousePointer2, ZoomIn, ZoomOut } from 'lucide-react';
import { dismissFinding } from '../background/task.ts';
import { select } from '../documents/edits.ts';
import { fitLevel, fitSelection, selectAll } from '../selection/selecting.ts';
import { zoomBy } from '../stage/camera.ts';
import { chooseTool, useEditor } from '../tools/tool-state.ts';
import { commands, hasLevel, hasSelection, isEditing, toolCommand, type Command } from './command.ts';
import { UNDO_COMMANDS } from './undo-commands.ts';

const ZOOM_STEP = 1.25;

function setting(name: 'snap' | 'grid'): Pick<Command, 'checked' | 'run'> {
  return {
    checked: () => useEditor.getState()[name],
    run: () => useEditor.setState((editor) => ({ [name]: !editor[name] })),
  };
}

function backOut(): void {
  if (useEditor.getState().tool !== 'select') return chooseTool('select');
  dismissFinding();
  select([]);
}

export const CORE_COMMANDS = commands({
  ...UNDO_COMMANDS,
  selectAll: { label: 'Select all', keys: ['Mod+A'], enabled: isEditing, run: selectAll },
  deselect: { label: 'Select nothing', keys: ['Escape'], enabled: isEditing, run: backOut },

  selectTool: {
    label: 'Select',
    icon: MousePointer2,
    keys: ['V'],
    finishesDrawing: true,
    ...toolCommand('select'),
  },
  panTool: { label: 'Pan', icon: Hand, keys: ['H'], finishesDrawing: true, ...toolCommand('pan') },

  fitLevel: { label: 'Fit the level', icon: Maximize, keys: ['F'], enabled: hasLevel, run: fitLevel },
  fitSelection: { label: 'Fit the selection', keys: ['Shift+F'], enabled: hasSelection, run: fitSelection },
  zoomIn: {
    label: 'Zoom in',
    icon: ZoomIn,
    keys: ['+', '='],
    repeats: true,
    enabled: hasLevel,
    run: () => zoomBy(ZOOM_STEP),
  },
  zoomOut: {
    label: 'Zoom out',
    icon: ZoomOut,
    keys: ['-'],
    repeats: true,
    enabled: hasLevel,
    run: () => zoomBy(1 / ZOOM_STEP),
  },
  grid: { label: 'Grid', icon: Grid3x3, keys: ['G'], ...setting('grid') },
  snap: { label: 'Snap', icon: Magnet, keys: ['S'], ...setting('snap') },
});
