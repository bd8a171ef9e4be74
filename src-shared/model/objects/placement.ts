import { wrapDegrees } from '../../math/angle.ts';
import type { Pose } from '../../math/pose.ts';
import { clamp, round3, roundPair } from '../../math/scalar.ts';
import { timesEach, type Vec } from '../../math/vec.ts';
import { LIMITS } from '../limits.ts';
import type { SceneObject } from '../scene.ts';
import type { Axis, Transform } from './definition.ts';

/** Units. */
export const MIN_SIZE = 4;

/** The smallest factor that three decimals can hold; zero would make the file invalid. */
const MIN_SCALE = 0.001;

/** Degrees. Settled blocks are never quite square, and should still stretch as if they were. */
const SQUARE_TOLERANCE = 2;

/** As a file will hold it: rounded, and within the limits. */
export function storable([x, y]: Vec): Vec {
  return roundPair([
    clamp(x, -LIMITS.coordinate, LIMITS.coordinate),
    clamp(y, -LIMITS.coordinate, LIMITS.coordinate),
  ]);
}

export function along(axis: Axis, value: number, other = 0): Vec {
  return axis === 0 ? [value, other] : [other, value];
}

/** How axes rotated by `degrees` lie in a frame: parallel to its own, perpendicular to them, or slanted. */
export function lieOf(degrees: number): 'along' | 'across' | 'slanted' {
  const turn = Math.abs(wrapDegrees(degrees * 2)) / 2;
  return turn < SQUARE_TOLERANCE ? 'along' : turn > 90 - SQUARE_TOLERANCE ? 'across' : 'slanted';
}

/** Such an object has axes of its own, along which it is framed and stretched. */
export function hasRotation(object: SceneObject): object is Extract<SceneObject, Pose> {
  return 'rotation' in object;
}

/** The `transform` of a type that has only a position. */
export function transformPosition<T extends { position: Vec }>(object: T, by: Transform): T {
  return { ...object, position: storable(by.point(object.position)) };
}

/** The `transform` of a type that has a position, a rotation and a scale. */
export function transformPose<T extends Pose & { scale: Vec }>(object: T, by: Transform): T {
  let { rotation, scale } = object;
  if (by.stretch) {
    const { factors } = by.stretch;
    const across = lieOf(rotation - by.stretch.rotation) === 'across';
    const [x, y] = timesEach(scale, across ? [factors[1], factors[0]] : factors);
    // Round the magnitude, or a flipped ball's two factors could round to different sizes.
    const visible = (factor: number): number =>
      Math.sign(factor) * Math.max(MIN_SCALE, round3(Math.abs(factor)));
    scale = storable([visible(x), visible(y)]);
  }
  if (by.mirror !== undefined) {
    scale = timesEach(scale, along(by.mirror, -1, 1));
    rotation = round3(wrapDegrees(-rotation));
  }
  if (by.turn !== undefined) rotation = round3(wrapDegrees(rotation + by.turn));
  return { ...transformPosition(object, by), rotation, scale };
}
