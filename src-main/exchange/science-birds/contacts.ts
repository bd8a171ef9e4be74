import { boundsOf, grow, overlappingPairs, type Bounds } from '../../../src-shared/math/bounds.ts';
import { penetration } from '../../../src-shared/math/overlap.ts';
import { clockwise } from '../../../src-shared/math/polygon.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { worldPoints } from '../../../src-shared/model/geometry.ts';
import type { Piece } from './parse.ts';
import { GROUND_Y, pigTypeOf, shapeOf, type Sizing } from './sizes.ts';

/** In the file's units: how far apart, and how deep in each other, two surfaces that were meant to touch can be. */
const TOUCHING = { gap: 0.028, depth: 0.018 };

/** A cap for large heaps, where more pairs would say nothing more about the sizes. */
const MAX_PAIRS = 20_000;

/** How a piece meets the others. */
export interface Contacts {
  piece: Piece;
  /** It touches something lower. */
  supported: boolean;
  /** It touches the ground. */
  grounded: boolean;
  /** The elements that it lies deep in, or `ground`. */
  sunkIn: Set<Piece['element']>;
}

function solidOf(piece: Piece, size: Vec): Contacts & { points: Vec[]; bounds: Bounds } {
  const points = clockwise(worldPoints({ ...piece, outline: { type: 'box', size } }));
  const contacts: Contacts = { piece, supported: false, grounded: false, sunkIn: new Set() };
  return { ...contacts, points, bounds: grow(boundsOf(points), TOUCHING.gap) };
}

/** Finds the contacts at these sizes, treating each piece of a known type as its bounding box. */
export function contactsOf(pieces: Piece[], sizing: Sizing): Contacts[] {
  const solids = pieces.flatMap((piece) => {
    const size = (shapeOf(piece, sizing) ?? pigTypeOf(piece))?.extent;
    return size && !size.includes(0) ? solidOf(piece, size) : [];
  });
  if (!pieces[0]) return [];
  const ground = solidOf(
    { ...pieces[0], element: 'ground', position: [0, GROUND_Y - 0.5], rotation: 0 },
    [2e4, 1],
  );
  const isFixed = ({ piece }: Contacts): boolean => ['platform', 'ground'].includes(piece.element);
  let pairs = 0;
  for (const [a, b] of overlappingPairs([...solids, ground])) {
    if (isFixed(a) && isFixed(b)) continue;
    if (++pairs > MAX_PAIRS) break;
    const depth = penetration(a.points, b.points);
    const rise = b.piece.position[1] - a.piece.position[1];
    if (depth > TOUCHING.depth) {
      a.sunkIn.add(b.piece.element);
      b.sunkIn.add(a.piece.element);
    } else if (depth >= -TOUCHING.gap && rise !== 0) {
      const [lower, upper] = rise > 0 ? [a, b] : [b, a];
      upper.supported = true;
      upper.grounded ||= lower === ground;
    }
  }
  return solids;
}
