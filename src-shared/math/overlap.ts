import { edgesOf, outwardNormal } from './polygon.ts';
import { dot, subtract, type Vec } from './vec.ts';

/** How far the other polygon stays outside the first one's best edge. Both are convex and clockwise. */
function clearance(polygon: Vec[], other: Vec[]): number {
  let best = -Infinity;
  for (const [from, to] of edgesOf(polygon)) {
    const outward = outwardNormal([from, to]);
    best = Math.max(
      best,
      other.reduce((nearest, point) => Math.min(nearest, dot(subtract(point, from), outward)), Infinity),
    );
  }
  return best;
}

/** How deep two convex, clockwise polygons lie in each other. Negative when there is a gap. */
export function penetration(a: Vec[], b: Vec[]): number {
  return -Math.max(clearance(a, b), clearance(b, a));
}
