import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import { outlinePoints, reachOf, type Outline } from '../../../src-shared/math/outline.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { Assets, BirdKind, SceneObject } from '../../../src-shared/model/scene.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import { drawBird, drawEgg } from '../bird.ts';
import { artBounds } from '../extent.ts';
import { drawObject } from '../object.ts';
import { drawStickman, type Likeness } from '../stickman.ts';
import type { Drawable } from './draw-object.ts';

/** Units that a stickman's head, scarf and feet reach beyond his joints. */
const STICKMAN_MARGIN = 32;

export function objectDrawable(
  object: SceneObject,
  outline: Outline,
  pose: Pose,
  assets: Assets,
  health?: number,
): Drawable {
  const solid = (): Vec[] => outlinePoints(outline);
  const atOrigin = (): SceneObject =>
    object.type === 'prop' ? { ...object, position: [0, 0], rotation: 0 } : object;
  return {
    id: object.stage_object_id,
    pose,
    solid,
    filled: object.type === 'pig' || object.type === 'prop',
    extent: () => artBounds(atOrigin(), boundsOf(solid()), assets),
    draw: (canvas) => drawObject(canvas, object, outline, assets, health),
  };
}

export function projectileDrawable({ spec, position, rotation }: BodyView): Drawable {
  const radius = reachOf(spec.outline);
  return {
    id: spec.id,
    pose: { position, rotation },
    solid: () => outlinePoints(spec.outline),
    filled: true,
    extent: () => grow(boundsOf([[0, 0]]), radius * 2),
    draw: (canvas) =>
      spec.kind === 'egg' ? drawEgg(canvas, radius) : drawBird(canvas, spec.variety as BirdKind, radius),
  };
}

/** His joints are in the world, and his frame is at his pelvis. */
export function stickmanDrawable(likeness: Likeness): Drawable {
  const { pelvis } = likeness.joints;
  const solid = (): Vec[] => Object.values(likeness.joints).map((joint) => subtract(joint, pelvis));
  return {
    id: likeness.id,
    pose: { position: pelvis, rotation: 0 },
    solid,
    filled: false,
    extent: () => grow(boundsOf(solid()), STICKMAN_MARGIN),
    draw: (canvas) => {
      canvas.translate(...times(pelvis, -1));
      drawStickman(canvas, likeness);
    },
  };
}
