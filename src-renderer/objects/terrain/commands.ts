import { Mountain, VectorSquare } from 'lucide-react';
import { commands, isEditing, toolCommand } from '../../editor/commands/command.ts';
import { chooseTool } from '../../editor/tools/tool-state.ts';
import { addCorner, isReshaping, reshapableTerrain, stepCorner } from './corners.ts';

export const TERRAIN_COMMANDS = commands({
  terrainTool: { label: 'Draw terrain', icon: Mountain, keys: ['T'], ...toolCommand('terrain') },
  editCorners: {
    label: 'Edit corners',
    icon: VectorSquare,
    keys: ['E'],
    enabled: () => isEditing() && reshapableTerrain() !== undefined,
    checked: isReshaping,
    run: () => chooseTool(isReshaping() ? 'select' : 'corners'),
  },
  nextCorner: {
    label: 'Next corner',
    keys: [']'],
    repeats: true,
    enabled: isReshaping,
    run: () => stepCorner(1),
  },
  previousCorner: {
    label: 'Previous corner',
    keys: ['['],
    repeats: true,
    enabled: isReshaping,
    run: () => stepCorner(-1),
  },
  addCorner: { label: 'Add a corner', keys: ['Insert', 'A'], enabled: isReshaping, run: addCorner },
});
