import { outlineArea, outlinePoints, type Outline } from './outline.ts';
import { edgesOf } from './polygon.ts';
import { add, cross, dot, times, type Vec } from './vec.ts';

/** How a shape's area is spread, in its own frame. */
export interface AreaMoments {
  area: number;
  centroid: Vec;
  /** The mean squared distance of the area from the centroid. Times a mass, it is a moment of inertia. */
  spread: number;
}

export function polygonMoments(points: Vec[]): AreaMoments {
  let [twiceArea, second] = [0, 0];
  let first: Vec = [0, 0];
  for (const [a, b] of edgesOf(points)) {
    const weight = cross(a, b);
    twiceArea += weight;
    first = add(first, times(add(a, b), weight));
    second += weight * (dot(a, a) + dot(a, b) + dot(b, b));
  }
  if (twiceArea === 0) return { area: 0, centroid: points[0] ?? [0, 0], spread: 0 };
  const centroid = times(first, 1 / (3 * twiceArea));
  return {
    area: Math.abs(twiceArea) / 2,
    centroid,
    spread: second / (6 * twiceArea) - dot(centroid, centroid),
  };
}

export function outlineMoments(outline: Outline): AreaMoments {
  if (outline.type !== 'circle') return polygonMoments(outlinePoints(outline));
  return { area: outlineArea(outline), centroid: [0, 0], spread: (outline.radius * outline.radius) / 2 };
}
