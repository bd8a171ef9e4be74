import { outlinePoints, type Outline } from '../../../src-shared/math/outline.ts';
import { clockwise } from '../../../src-shared/math/polygon.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { solidPieces } from '../../../src-shared/sim/physics/pieces.ts';
import type { Piece } from './format.ts';

/** Box2D's limit. */
const MOST_CORNERS = 8;

/** Cuts a convex polygon across its middle, which gives no slivers, until each part has few enough corners. */
function withFewCorners(points: Vec[]): Vec[][] {
  if (points.length <= MOST_CORNERS) return [points];
  const half = Math.floor(points.length / 2);
  // Each half starts from its middle, so that the next cut is across this one.
  const turned = (part: Vec[]): Vec[] => {
    const middle = Math.floor(part.length / 2);
    return [...part.slice(middle), ...part.slice(0, middle)];
  };
  return [points.slice(0, half + 1), [...points.slice(half), points[0]!]].map(turned).flatMap(withFewCorners);
}

/** A circle, or convex polygons that run clockwise on the screen. */
export function piecesOf(outline: Outline): Piece[] {
  if (outline.type === 'circle') return [{ type: 'circle', radius: outline.radius }];
  return solidPieces(outline)
    .flatMap((piece) => withFewCorners(clockwise(outlinePoints(piece))))
    .map((points) => ({ type: 'polygon', points: points.map(roundPair) }));
}
