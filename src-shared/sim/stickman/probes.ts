import { nearestPoint } from '../../math/polygon.ts';
import type { Vec } from '../../math/vec.ts';
import { BUILD, HULL, WALKING } from './measures.ts';
import type { Side } from './rig.ts';
import type { Edge, Solid } from './surroundings.ts';

/** What the hull rests on. */
export interface Support {
  /** The height of the root there. */
  y: number;
  /** Where they touch: at the root itself, or on a corner to one side. */
  point: Vec;
  edge: Edge;
}

export interface Wall {
  /** Units from the root to it. */
  distance: number;
  point: Vec;
  edge: Edge;
}

/** The rise over the run of the hull's underside, which is what lets it ride up a step. */
const KEEL = HULL.step / HULL.halfWidth;

/** Units within which two heights or distances are the same. */
const LEVEL = 1e-6;

export function isWalkable({ normal }: Edge): boolean {
  return Math.abs(normal[0]) <= -normal[1] * WALKING.steepest;
}

function heightAt({ left, leftY, right, rightY }: Edge, x: number): number {
  return leftY + ((rightY - leftY) * (x - left)) / (right - left);
}

/** What the hull meets when its root is lowered at `x` from `highest` to `lowest`. */
export function supportAt(edges: Edge[], x: number, highest: number, lowest: number): Support | null {
  let best: Support | null = null;
  for (const edge of edges) {
    const from = Math.max(edge.left, x - HULL.halfWidth);
    const to = Math.min(edge.right, x + HULL.halfWidth);
    if (edge.normal[1] >= 0 || from >= to) continue;
    const slope = edge.normal[0] / -edge.normal[1];
    const touchX = slope > KEEL ? from : slope < -KEEL ? to : Math.min(to, Math.max(from, x));
    const touchY = heightAt(edge, touchX);
    const y = touchY + Math.abs(touchX - x) * KEEL;
    if (y < highest || y > lowest) continue;
    // A corner belongs to two edges, and is walkable if either is.
    if (!best || y < best.y - LEVEL || (y <= best.y + LEVEL && isWalkable(edge)))
      best = { y, point: [touchX, touchY], edge };
  }
  return best;
}

/** The highest ground at `x` between the heights `highest` and `lowest`, or null. */
export function groundAt(
  edges: Edge[],
  x: number,
  highest: number,
  lowest: number,
  counts = facesUp,
): number | null {
  let best: number | null = null;
  for (const edge of edges) {
    if (x < edge.left || x > edge.right || edge.left === edge.right || !counts(edge)) continue;
    const y = heightAt(edge, x);
    if (y >= highest && y <= lowest && (best === null || y < best)) best = y;
  }
  return best;
}

function facesUp({ normal }: Edge): boolean {
  return normal[1] < 0;
}

/** The x at which an edge is at the height `y`, or at its end nearest to that height. */
function crossingAt({ left, leftY, right, rightY }: Edge, y: number): number {
  const share = Math.min(1, Math.max(0, (y - leftY) / (rightY - leftY)));
  return left + (right - left) * share;
}

/** The nearest edge that faces him on one side, between `lowest` units above the root and the top of his head. */
export function wallAt(
  edges: Edge[],
  [x, y]: Vec,
  side: Side,
  lowest = HULL.step + HULL.skin,
  counts?: (edge: Edge) => boolean,
): Wall | null {
  const [top, bottom] = [y - BUILD.height, y - lowest];
  let best: Wall | null = null;
  for (const edge of edges) {
    if (edge.normal[0] * side >= 0 || edge.top >= bottom || edge.bottom <= top || (counts && !counts(edge)))
      continue;
    // An overhang is met by his head, and a slope by his shins.
    const touchY = edge.normal[1] > 0 ? Math.max(top, edge.top) : Math.min(bottom, edge.bottom);
    const touchX = crossingAt(edge, touchY);
    const distance = (touchX - x) * side;
    if (distance < 0 || (best && distance > best.distance + LEVEL)) continue;
    // At a corner it is the more upright edge that he meets.
    if (!best || distance < best.distance - LEVEL || Math.abs(edge.normal[0]) > Math.abs(best.edge.normal[0]))
      best = { distance, point: [touchX, touchY], edge };
  }
  return best;
}

/** The lowest underside over the hull that is above his hips. */
export function ceilingAt(edges: Edge[], [x, y]: Vec): { point: Vec; edge: Edge } | null {
  let best: { point: Vec; edge: Edge } | null = null;
  for (const edge of edges) {
    const from = Math.max(edge.left, x - HULL.halfWidth);
    const to = Math.min(edge.right, x + HULL.halfWidth);
    if (edge.normal[1] <= 0 || from >= to) continue;
    const touchX = edge.rightY > edge.leftY ? to : from;
    const touchY = heightAt(edge, touchX);
    if (touchY < y - BUILD.hipHeight && (!best || touchY > best.point[1]))
      best = { point: [touchX, touchY], edge };
  }
  return best;
}

/** Whether a solid reaches into the hull, anywhere higher than `lowest` units above the root. */
export function intrudes({ edges, points }: Solid, [x, y]: Vec, lowest = HULL.step + 1): boolean {
  const [top, bottom] = [y - BUILD.height + 1, y - lowest];
  const crosses = (edge: Edge): boolean => {
    if (edge.top > bottom || edge.bottom < top) return false;
    const ends =
      edge.top === edge.bottom ? [edge.left, edge.right] : [crossingAt(edge, top), crossingAt(edge, bottom)];
    return Math.min(...ends) < x + HULL.halfWidth - 1 && Math.max(...ends) > x - HULL.halfWidth + 1;
  };
  const hips: Vec = [x, y - BUILD.hipHeight];
  return edges.some(crosses) || nearestPoint(points, hips) === hips;
}
