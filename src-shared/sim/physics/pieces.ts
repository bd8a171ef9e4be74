import { convexPieces } from '../../math/convex.ts';
import type { Outline } from '../../math/outline.ts';
import { signedArea } from '../../math/polygon.ts';

/** Square units. The engine cannot take the hull of a sliver smaller than this in 32-bit floats. */
const MIN_PIECE_AREA = 0.01;

/** The convex solids that the engine is given for an outline, in the outline's own frame. */
export function solidPieces(outline: Outline): Outline[] {
  if (outline.type !== 'polygon') return [outline];
  return convexPieces(outline.points)
    .filter((piece) => signedArea(piece) >= MIN_PIECE_AREA)
    .map((points) => ({ type: 'polygon', points }));
}
