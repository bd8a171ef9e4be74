import { clockwise, edgesOf } from './polygon.ts';
import type { Vec } from './vec.ts';

/** The point at `x` on the top of these polygons that is nearest in height to `y`, or `y` where there is none. */
export function nearestTop(polygons: Vec[][], [x, y]: Vec): Vec {
  const heights = polygons
    .flatMap((points) => edgesOf(clockwise(points)))
    .filter(([from, to]) => from[0] <= x && x <= to[0] && from[0] < to[0])
    .map(([from, to]) => from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]));
  return [x, heights.sort((a, b) => Math.abs(a - y) - Math.abs(b - y))[0] ?? y];
}
