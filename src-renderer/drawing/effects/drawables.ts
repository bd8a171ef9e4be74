import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import { outlinePoints, reachOf, type Outline } from '../../../src-shared/math/outline.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { actorOf } from '../../../src-shared/model/objects/index.ts';
import { hasRotation } from '../../../src-shared/model/objects/placement.ts';
import type { BirdKind, SceneObject, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import { drawBird, drawDropped } from '../bird.ts';
import { artBounds, drawBehind, drawObject } from '../objects/index.ts';
import type { PaintedLevel } from '../objects/painter.ts';
import { drawStickman, type StickmanAppearance } from '../stickman.ts';
import type { Drawable } from './draw-object.ts';

/** Units that a stickman's head, scarf and feet reach beyond his joints. */
const STICKMAN_MARGIN = 32;

export function objectDrawable(
  object: SceneObject,
  outline: Outline,
  pose: Pose,
  level: PaintedLevel,
  health = 1,
): Drawable {
  const solid = (): Vec[] => outlinePoints(outline);
  const kind = actorOf(object)?.kind;
  const atOrigin = (): SceneObject =>
    hasRotation(object) ? { ...object, position: [0, 0], rotation: 0 } : object;
  return {
    id: object.stage_object_id,
    pose,
    solid,
    filled: kind === 'pig' || kind === 'prop',
    extent: () => artBounds(atOrigin(), boundsOf(solid()), level),
    draw: (canvas) => drawObject(canvas, object, outline, level, health),
    drawBehind: (canvas) => drawBehind(canvas, object, level),
  };
}

/** `shot` is the projectile of the shot that the body belongs to: the body is that, or what that dropped. */
export function projectileDrawable(
  { spec, position, rotation }: BodyView,
  shot: BirdKind,
  tuning: TuningOverrides,
): Drawable {
  const radius = reachOf(spec.outline);
  return {
    id: spec.id,
    pose: { position, rotation },
    solid: () => outlinePoints(spec.outline),
    filled: true,
    extent: () => grow(boundsOf([[0, 0]]), radius * 2),
    draw: (canvas) => (spec.bird ? drawBird : drawDropped)(canvas, entryOf(tuning, 'birds', shot), radius),
  };
}

/** His joints are in world coordinates, and his local origin is his pelvis. */
export function stickmanDrawable(appearance: StickmanAppearance): Drawable {
  const { pelvis } = appearance.joints;
  const solid = (): Vec[] => Object.values(appearance.joints).map((joint) => subtract(joint, pelvis));
  return {
    id: appearance.id,
    pose: { position: pelvis, rotation: 0 },
    solid,
    filled: false,
    extent: () => grow(boundsOf(solid()), STICKMAN_MARGIN),
    draw: (canvas) => {
      canvas.translate(...times(pelvis, -1));
      drawStickman(canvas, appearance);
    },
  };
}
