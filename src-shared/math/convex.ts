import earcut from 'earcut';
import { clockwise, turn, withoutRepeats } from './polygon.ts';
import type { Vec } from './vec.ts';

/** Indices into a list of points, clockwise. */
type Ring = number[];

function isConvex(points: Vec[]): boolean {
  return points.every((point, i) => turn(points.at(i - 2)!, points.at(i - 1)!, point) >= 0);
}

function startingAt(ring: Ring, index: number): Ring {
  const at = ring.indexOf(index);
  return [...ring.slice(at), ...ring.slice(0, at)];
}

/** Splits a simple polygon into convex ones: triangulates, then removes each diagonal that it can. */
export function convexPieces(outline: Vec[]): Vec[][] {
  const points = clockwise(withoutRepeats(outline));
  if (isConvex(points)) return [points];

  const pointsOf = (ring: Ring): Vec[] => ring.map((index) => points[index]!);
  const edgeKey = (from: number, to: number): number => from * points.length + to;
  const ringByEdge = new Map<number, Ring>();
  const register = (ring: Ring): void => {
    ring.forEach((to, i) => ringByEdge.set(edgeKey(ring.at(i - 1)!, to), ring));
  };

  const corners = earcut(points.flat());
  for (let i = 0; i < corners.length; i += 3) {
    const ring = corners.slice(i, i + 3);
    const [a, b, c] = pointsOf(ring) as [Vec, Vec, Vec];
    register(turn(a, b, c) < 0 ? ring.toReversed() : ring);
  }

  for (const [key, ring] of ringByEdge) {
    const from = Math.floor(key / points.length);
    const to = key % points.length;
    const neighbour = ringByEdge.get(edgeKey(to, from));
    if (!neighbour || neighbour === ring) continue;
    const merged = [...startingAt(ring, to), ...startingAt(neighbour, from).slice(1, -1)];
    if (!isConvex(pointsOf(merged))) continue;
    ringByEdge.delete(key);
    ringByEdge.delete(edgeKey(to, from));
    register(merged);
  }
  return [...new Set(ringByEdge.values())].map(pointsOf);
}
