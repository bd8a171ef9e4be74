import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Grid3x3,
  Group,
  Hand,
  Magnet,
  Maximize,
  Mountain,
  MousePointer2,
  Scissors,
  Trash2,
  Ungroup,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { copySelected, cutSelected, pasteFromClipboard } from '../actions/clipboard.ts';
import { duplicateSelected } from '../actions/duplicate.ts';
import { canGroup, deleteSelected, groupSelected, ungroupSelected } from '../actions/objects.ts';
import { fitLevel, fitSelection, selectAll } from '../actions/selecting.ts';
import { dismissFinding } from '../analysis/task.ts';
import { zoomBy } from '../state/camera.ts';
import { chooseTool, useEditor, type ToolName } from '../state/editor.ts';
import { select } from '../state/edits.ts';
import { selectedObjects } from '../state/workspace.ts';
import { PASTE_KEYS } from './clipboard-keys.ts';
import { commands, hasLevel, hasSelection, isEditing, type Command } from './command.ts';
import { UNDO_COMMANDS } from './undo-commands.ts';

const ZOOM_STEP = 1.25;

function tool(name: ToolName): Pick<Command, 'enabled' | 'checked' | 'run'> {
  return {
    enabled: isEditing,
    checked: () => useEditor.getState().tool === name,
    run: () => chooseTool(name),
  };
}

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

export const EDIT_COMMANDS = commands({
  ...UNDO_COMMANDS,
  cut: { label: 'Cut', icon: Scissors, keys: ['Mod+X'], enabled: hasSelection, run: cutSelected },
  copy: { label: 'Copy', icon: Copy, keys: ['Mod+C'], enabled: hasSelection, run: copySelected },
  paste: {
    label: 'Paste',
    icon: ClipboardPaste,
    keys: [PASTE_KEYS.at_pointer],
    enabled: isEditing,
    run: () => pasteFromClipboard('at_pointer'),
  },
  pasteInPlace: {
    label: 'Paste in place',
    keys: [PASTE_KEYS.in_place],
    enabled: isEditing,
    run: () => pasteFromClipboard('in_place'),
  },
  duplicate: {
    label: 'Duplicate',
    icon: CopyPlus,
    keys: ['Mod+D'],
    enabled: hasSelection,
    run: duplicateSelected,
  },
  delete: {
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: deleteSelected,
  },
  group: {
    label: 'Group',
    icon: Group,
    keys: ['Mod+G'],
    enabled: () => hasSelection() && canGroup(),
    run: groupSelected,
  },
  ungroup: {
    label: 'Ungroup',
    icon: Ungroup,
    keys: ['Mod+Shift+G'],
    enabled: () => isEditing() && selectedObjects().some(({ type }) => type === 'group'),
    run: ungroupSelected,
  },
  selectAll: { label: 'Select all', keys: ['Mod+A'], enabled: isEditing, run: selectAll },
  deselect: { label: 'Select nothing', keys: ['Escape'], enabled: isEditing, run: backOut },

  selectTool: { label: 'Select', icon: MousePointer2, keys: ['V'], ...tool('select') },
  terrainTool: { label: 'Draw terrain', icon: Mountain, keys: ['T'], ...tool('terrain') },
  panTool: { label: 'Pan', icon: Hand, keys: ['H'], ...tool('pan') },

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
