import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  ArrowDownToLine,
  BringToFront,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  Columns3,
  CopyPlus,
  Group,
  RotateCcwSquare,
  RotateCwSquare,
  SendToBack,
  Trash2,
  Ungroup,
  type LucideIcon,
} from 'lucide-react';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { commands, hasSelection, isEditing, type Command } from '../../editor/commands/command.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { movableObjects, movableUnits } from '../../editor/selection/selection.ts';
import { canRotate } from '../../editor/tools/transform.ts';
import { align, distribute, dropDown, flip, reorder, turn } from './arrange.ts';
import { duplicateSelected } from './duplicate.ts';
import { canGroup, deleteSelected, groupSelected } from './object-edits.ts';
import { askToRepeat } from './RepeatDialog.tsx';
import { ungroupSelected } from './ungroup.ts';

/** A command that needs at least `least` movable objects or groups. */
function moving(least: number, label: string, icon: LucideIcon, run: () => void, keys?: string[]): Command {
  return { label, icon, keys, enabled: () => isEditing() && movableUnits().length >= least, run };
}

const canTurn = (): boolean => isEditing() && movableObjects().some(canRotate);

function ordering(
  label: string,
  keys: string[],
  way: 'forward' | 'backward',
  reach: 'step' | 'end',
): Command {
  return { label, keys, enabled: hasSelection, run: () => reorder(label, way, reach) };
}

export const ARRANGE_COMMANDS = commands({
  repeat: {
    label: 'Repeat in a row…',
    icon: Columns3,
    keys: ['Mod+Shift+D'],
    enabled: hasSelection,
    run: askToRepeat,
  },
  dropDown: moving(1, 'Drop until it touches', ArrowDownToLine, dropDown, ['End']),
  flipHorizontal: moving(1, 'Flip left to right', CaretsToAxisDashedVertical, () => flip(0), ['X']),
  flipVertical: moving(1, 'Flip top to bottom', CaretsToAxisDashedHorizontal, () => flip(1), ['Y']),
  turnRight: {
    label: 'Turn right',
    icon: RotateCwSquare,
    keys: ['Z'],
    enabled: canTurn,
    run: () => turn(90),
  },
  turnLeft: {
    label: 'Turn left',
    icon: RotateCcwSquare,
    keys: ['Shift+Z'],
    enabled: canTurn,
    run: () => turn(-90),
  },

  alignLeft: moving(2, 'Align left', AlignStartVertical, () => align(0, 0)),
  alignCentre: moving(2, 'Align centres', AlignCenterVertical, () => align(0, 0.5)),
  alignRight: moving(2, 'Align right', AlignEndVertical, () => align(0, 1)),
  alignTop: moving(2, 'Align tops', AlignStartHorizontal, () => align(1, 0)),
  alignMiddle: moving(2, 'Align middles', AlignCenterHorizontal, () => align(1, 0.5)),
  alignBottom: moving(2, 'Align bottoms', AlignEndHorizontal, () => align(1, 1)),
  distributeAcross: moving(3, 'Distribute across', AlignHorizontalSpaceBetween, () => distribute(0)),
  distributeDown: moving(3, 'Distribute down', AlignVerticalSpaceBetween, () => distribute(1)),

  bringToFront: {
    ...ordering('Bring to front', ['Mod+}'], 'forward', 'end'),
    icon: BringToFront,
  },
  bringForward: ordering('Bring forward', ['Mod+]'], 'forward', 'step'),
  sendBackward: ordering('Send backward', ['Mod+['], 'backward', 'step'),
  sendToBack: {
    ...ordering('Send to back', ['Mod+{'], 'backward', 'end'),
    icon: SendToBack,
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
    enabled: () => isEditing() && selectedObjects().some(isGroup),
    run: ungroupSelected,
  },
});
