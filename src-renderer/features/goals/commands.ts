import { ArrowDownToLine, Crosshair, Gem, Shield, type LucideIcon } from 'lucide-react';
import { fittingIds } from '../../../src-shared/model/goal-edits.ts';
import type { GoalKind } from '../../../src-shared/model/scene.ts';
import { commands, hasSelection, isEditing, type Command } from '../../editor/commands/command.ts';
import { currentLevel, currentSelection } from '../../editor/documents/workspace.ts';
import { currentHierarchy } from '../../editor/selection/selection.ts';
import { goalsCounting, removeSelectionFromGoals } from './edit-goals.ts';
import { beginGoal } from './members-tool.ts';
import { startGoalPicking } from './picking.ts';

/** It takes the selection. With none, the objects are picked next. */
function adding(kind: GoalKind, icon: LucideIcon): Command {
  return {
    label: `Goal: ${kind}${kind === 'deliver' ? '…' : ''}`,
    icon,
    finishesDrawing: true,
    enabled: () =>
      hasSelection() ? fittingIds(kind, currentSelection(), currentHierarchy()).length > 0 : isEditing(),
    run: () =>
      hasSelection()
        ? beginGoal({ kind, ids: currentSelection() })
        : startGoalPicking({ tool: 'goalMembers', kind, goal: null }),
  };
}

export const GOAL_COMMANDS = commands({
  destroyGoal: adding('destroy', Crosshair),
  deliverGoal: adding('deliver', ArrowDownToLine),
  collectGoal: adding('collect', Gem),
  protectGoal: adding('protect', Shield),
  removeFromGoals: {
    label: 'Remove from goals',
    enabled: () => hasSelection() && goalsCounting(currentLevel()!.scene, currentSelection()).length > 0,
    run: removeSelectionFromGoals,
  },
});
