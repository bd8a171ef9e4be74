import { boundsOf, boundsOverlap, overlappingPairs } from './bounds.ts';
import { clamp } from './scalar.ts';
import { cross, distance, dot, mix, subtract, withLength, type Vec } from './vec.ts';

export type Segment = [Vec, Vec];

export function edgesOf(points: Vec[]): Segment[] {
  return points.map((point, index) => [point, points[(index + 1) % points.length]!]);
}

/** The outward normal of an edge of a clockwise polygon. */
export function outwardNormal([from, to]: Segment): Vec {
  return withLength([to[1] - from[1], from[0] - to[0]], 1);
}

/** Positive when the points run clockwise on screen. */
export function signedArea(points: Vec[]): number {
  return edgesOf(points).reduce((sum, [a, b]) => sum + cross(a, b), 0) / 2;
}

export function clockwise(points: Vec[]): Vec[] {
  return signedArea(points) < 0 ? points.toReversed() : points;
}

export function withoutRepeats(points: Vec[]): Vec[] {
  return edgesOf(points)
    .filter(([a, b]) => a[0] !== b[0] || a[1] !== b[1])
    .map(([a]) => a);
}

/** Positive when a → b → c bends clockwise on screen. */
export function turn(a: Vec, b: Vec, c: Vec): number {
  return cross(subtract(b, a), subtract(c, b));
}

export function containsPoint(points: Vec[], [x, y]: Vec): boolean {
  let inside = false;
  for (const [a, b] of edgesOf(points)) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

export function nearestOnSegment([a, b]: Segment, target: Vec): Vec {
  const along = subtract(b, a);
  return mix(a, b, clamp(dot(subtract(target, a), along) / (dot(along, along) || 1), 0, 1));
}

/** The nearest point of a polygon to `target`, which is `target` itself when it is inside. */
export function nearestPoint(points: Vec[], target: Vec): Vec {
  if (containsPoint(points, target)) return target;
  return edgesOf(points)
    .map((edge) => nearestOnSegment(edge, target))
    .reduce((best, point) => (distance(point, target) < distance(best, target) ? point : best));
}

export function segmentsMeet([a, b]: Segment, [c, d]: Segment): boolean {
  return (
    turn(a, b, c) * turn(a, b, d) <= 0 &&
    turn(c, d, a) * turn(c, d, b) <= 0 &&
    boundsOverlap(boundsOf([a, b]), boundsOf([c, d]))
  );
}

export function polygonsMeet(a: Vec[], b: Vec[]): boolean {
  if (a.some((point) => containsPoint(b, point)) || b.some((point) => containsPoint(a, point))) return true;
  const others = edgesOf(b);
  return edgesOf(a).some((edge) => others.some((other) => segmentsMeet(edge, other)));
}

function crossesItself(points: Vec[]): boolean {
  const edges = edgesOf(points).map((segment, index) => ({ segment, index, bounds: boundsOf(segment) }));
  for (const [a, b] of overlappingPairs(edges)) {
    const apart = Math.abs(a.index - b.index);
    if (apart !== 1 && apart !== edges.length - 1 && segmentsMeet(a.segment, b.segment)) return true;
  }
  return false;
}

/** Why these points are not a valid polygon, worded to follow "the outline"; or null if they are valid. */
export function polygonFault(points: Vec[]): string | null {
  const distinct = withoutRepeats(points);
  if (distinct.length < 3) return 'needs at least three different points';
  if (crossesItself(distinct)) return 'crosses itself';
  return signedArea(distinct) === 0 ? 'has no area' : null;
}
