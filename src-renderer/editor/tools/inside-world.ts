import type { Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';

/**
 * Clamps a shift so that the bounds stay inside the world, which is open at the top. Anything wider than the world
 * keeps spanning it, and ground that reaches through the floor may stay at its depth.
 */
export function shiftInside({ min, max }: Bounds, [x, y]: Vec, [width, height]: Vec): Vec {
  const [toLeftEdge, toRightEdge, toFloor] = [0 - min[0], width - max[0], height - max[1]];
  return [
    clamp(x, Math.min(toLeftEdge, toRightEdge), Math.max(toLeftEdge, toRightEdge)),
    Math.min(y, min[1] < height ? Math.max(0, toFloor) : toFloor),
  ];
}
