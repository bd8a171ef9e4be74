import { centreOf } from '../../../src-shared/math/bounds.ts';
import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { toLocal, toWorld } from '../../../src-shared/math/pose.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf, type BoundedShape } from '../../../src-shared/model/geometry.ts';
import { goalMembers } from '../../../src-shared/model/goals.ts';
import { hasFlag, hierarchyOf } from '../../../src-shared/model/groups.ts';
import { nameOfId } from '../../../src-shared/model/missing-names.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { Goal, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { drawGoalAreas, drawGoalBadges, type ShownGoal } from '../../drawing/goals/draw-goals.ts';
import { placedGoals } from '../../drawing/goals/placed-goals.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { drawLink, MOST_MARKS } from '../../editor/stage/arrows.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawOutline, drawTag } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { useOpenGoal } from './open-goal.ts';
import { useGoalPicking } from './picking.ts';

/** Pixels. */
const BADGE_RADIUS = 8;

/** As a drag shows it. Undefined if it is hidden. */
function onStage(object: SceneObject, { scene }: Level): SceneObject | undefined {
  return isGroup(object) || hasFlag(hierarchyOf(scene.objects), object, 'hidden')
    ? undefined
    : asShown(object);
}

function shapesOf(ids: string[], level: Level): BoundedShape[] {
  return ids.slice(0, MOST_MARKS).flatMap((id) => {
    const object = hierarchyOf(level.scene.objects).byId.get(id);
    const shown = object && onStage(object, level);
    return shown ? boundedShapeOf(shown, level) : [];
  });
}

/** A run draws its own goals. */
function goalsOnStage(level: Level): ShownGoal[] {
  return usePlay.getState().session ? [] : placedGoals(level, (object) => onStage(object, level));
}

export function paintGoalAreas(canvas: Canvas, level: Level): void {
  drawGoalAreas(canvas, goalsOnStage(level));
}

/** Outlines the members, and links each to where `placeFor` says that it goes. */
function drawGoal(canvas: Canvas, goal: Goal, level: Level, placeFor: (from: Vec) => Vec | null): void {
  const colour = THEME.goals[goal.goal];
  for (const shape of shapesOf(goalMembers(goal, hierarchyOf(level.scene.objects)), level)) {
    drawOutline(canvas, shape, colour, 3);
    const from = centreOf(shape.bounds);
    const to = placeFor(from);
    if (to && distance(from, to) > pixels(BADGE_RADIUS)) drawLink(canvas, from, to, colour);
  }
}

/** The goal that is waiting for its area, or else the one that is open in the Inspector. */
function paintGoalInHand(canvas: Canvas, level: Level): void {
  const { picking } = useGoalPicking.getState();
  if (picking?.tool === 'goalArea' && typeof picking.goal !== 'number')
    return drawGoal(
      canvas,
      { goal: 'deliver', objects: picking.goal.ids },
      level,
      () => useFeedback.getState().pointer,
    );
  const goal = level.scene.goals?.[useOpenGoal.getState().openGoal ?? -1];
  if (!goal || currentSelection().length > 0) return;
  const [area] = shapesOf(goal.goal === 'deliver' && goal.area !== undefined ? [goal.area] : [], level);
  drawGoal(canvas, goal, level, (from) =>
    area ? toWorld(area, nearestOnOutline(area.outline, toLocal(area, from))) : null,
  );
}

export function paintGoals(canvas: Canvas, level: Level): void {
  if (usePlay.getState().session) return;
  paintGoalInHand(canvas, level);
  drawGoalBadges(canvas, goalsOnStage(level), pixels(BADGE_RADIUS));
  const { reached } = useGoalPicking.getState();
  const [shape] = shapesOf(reached === null ? [] : [reached], level);
  if (shape) drawTag(canvas, nameOfId(reached!, level)!, shape.bounds.min, [0, -32]);
}
