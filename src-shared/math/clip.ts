import type { Bounds } from './bounds.ts';
import { edgesOf } from './polygon.ts';
import { mix, type Vec } from './vec.ts';

/** Keeps the part of a polygon where `depth` is not negative. */
function clipBy(points: Vec[], depth: (point: Vec) => number): Vec[] {
  if (points.every((point) => depth(point) >= 0)) return points;
  const kept: Vec[] = [];
  for (const [from, to] of edgesOf(points)) {
    const [start, end] = [depth(from), depth(to)];
    if (start >= 0) kept.push(from);
    if (start * end < 0) kept.push(mix(from, to, start / (start - end)));
  }
  return kept;
}

/** The part of a polygon inside a box. A concave one may gain edges of no width, which add no area. */
export function clipToBounds(points: Vec[], { min, max }: Bounds): Vec[] {
  let kept = points;
  for (const axis of [0, 1] as const) {
    kept = clipBy(kept, (point) => point[axis] - min[axis]);
    kept = clipBy(kept, (point) => max[axis] - point[axis]);
  }
  return kept;
}
