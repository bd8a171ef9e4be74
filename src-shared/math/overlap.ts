import { edgesOf, outwardNormal } from './polygon.ts';
import { dot, subtract, type Vec } from './vec.ts';

/** The largest separation of `other` along the edge normals of `polygon`. Both must be convex and clockwise. */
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

/** The penetration depth of two convex, clockwise polygons. Negative when there is a gap. */
export function penetration(a: Vec[], b: Vec[]): number {
  return -Math.max(clearance(a, b), clearance(b, a));
}
