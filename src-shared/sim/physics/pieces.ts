import { convexPieces } from '../../math/convex.ts';
import type { Outline } from '../../math/outline.ts';
import { nearestPoint, signedArea } from '../../math/polygon.ts';
import { add, distance, dot, length, subtract, times, withLength, type Vec } from '../../math/vec.ts';

/** Square units. The engine cannot take the hull of a sliver smaller than this in 32-bit floats. */
const MIN_PIECE_AREA = 0.01;

/** The engine's hull drops a corner that bends by under 1.5°, however long its sides. This is cos 1.6°. */
const STRAIGHT = 0.99961;

/** The most, in units, that dropping such corners may cut off a shape. */
const MAX_LOSS = 0.25;

/** The corners of a convex polygon that the engine's hull of it keeps. */
export function keptCorners(points: Vec[]): Vec[] {
  return points.filter((point, index) => {
    const into = withLength(subtract(point, points.at(index - 1)!), 1);
    return dot(into, withLength(subtract(points[(index + 1) % points.length]!, point), 1)) < STRAIGHT;
  });
}

/**
 * Splits the polygon at each shallow corner that the engine would wrongly drop, which makes two sharp corners of it.
 */
function withCornersKept(points: Vec[]): Vec[][] {
  const kept = keptCorners(points);
  if (points.length === 3 || kept.length === points.length) return [points];
  const losses = points.map((point) =>
    kept.length < 2 ? Infinity : distance(nearestPoint(kept, point), point),
  );
  const worst = Math.max(...losses);
  if (kept.length > 2 && worst <= MAX_LOSS) return [points];
  const at = losses.indexOf(worst);
  const ring = [...points.slice(at), ...points.slice(0, at)];
  const opposite = Math.floor(ring.length / 2);
  return [ring.slice(0, opposite + 1), [...ring.slice(opposite), ring[0]!]].flatMap(withCornersKept);
}

/** The convex solids that the engine is given for an outline, in the outline's own frame. */
export function solidPieces(outline: Outline): Outline[] {
  if (outline.type !== 'polygon') return [outline];
  return convexPieces(outline.points)
    .flatMap(withCornersKept)
    .filter((piece) => signedArea(piece) >= MIN_PIECE_AREA)
    .map((points) => ({ type: 'polygon', points }));
}

/** A core within this many units of the origin counts as being at the origin. */
const CENTRED = 0.01;

/** A point deep inside each convex piece, or undefined if the origin is the only such point. */
export function coresOf(outline: Outline): Vec[] | undefined {
  const cores = solidPieces(outline).flatMap((piece) =>
    piece.type === 'polygon' ? [times(piece.points.reduce(add), 1 / piece.points.length)] : [],
  );
  return cores.some((core) => length(core) > CENTRED) ? cores : undefined;
}
