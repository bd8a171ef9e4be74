import { add, distance, dot, subtract, times, withLength, type Vec } from '../../math/vec.ts';
import { clearanceOf, piecesNear, type StaticPiece, type StaticPieces } from './static-pieces.ts';

/** A corner where a piece's exposed side continues the surface of a neighbouring piece. */
export interface Seam {
  piece: StaticPiece;
  point: Vec;
  /** The outward normal of the exposed side, which bodies travel on. */
  open: Vec;
  /** What covers the corner's other side. */
  neighbours: StaticPiece[];
  /** The surface runs on in a line. Otherwise it bends here, as at the foot of a ramp. */
  straight: boolean;
  /** True for a straight seam between two separate objects. */
  isJoin: boolean;
}

/** Units. A step no higher than this is flush: it is less than a loaded body sinks into the ground. */
const FLUSH_STEP = 0.75;

/** Units. A gap no wider than this cannot be seen, and is joined. */
const FLUSH_GAP = 2.5;

/** The cosine of 1°, within which two directions count as the same. */
export const SAME_WAY = 0.99985;

const known = new WeakMap<StaticPiece, Seam[]>();

/** The neighbours that lie against a side, just beyond its end at `corner`. */
function covering(near: StaticPiece[], corner: Vec, otherEnd: Vec, normal: Vec): StaticPiece[] {
  const along = withLength(subtract(otherEnd, corner), Math.min(FLUSH_STEP, distance(corner, otherEnd) / 2));
  const probe = add(add(corner, along), times(normal, FLUSH_GAP));
  return near.filter((other) => clearanceOf(other, probe) <= 0);
}

function isInLine({ points, normals }: StaticPiece, corner: Vec, open: Vec): boolean {
  return normals.some(
    (normal, side) =>
      dot(normal, open) > SAME_WAY && Math.abs(dot(subtract(corner, points[side]!), normal)) <= FLUSH_STEP,
  );
}

function findSeams(statics: StaticPieces, piece: StaticPiece): Seam[] {
  if (piece.round) return [];
  const { points, normals } = piece;
  return points.flatMap((point, corner) => {
    const near = piecesNear(statics, [point], FLUSH_GAP + FLUSH_STEP).filter((other) => other !== piece);
    const [before, after] = [normals.at(corner - 1)!, normals[corner]!];
    const overBefore = covering(near, point, points.at(corner - 1)!, before);
    const overAfter = covering(near, point, points[(corner + 1) % points.length]!, after);
    if (overBefore.length > 0 === overAfter.length > 0) return [];
    const [open, neighbours] = overBefore.length > 0 ? [after, overBefore] : [before, overAfter];
    const straight = neighbours.some((other) => isInLine(other, point, open));
    const isJoin = straight && neighbours.some(({ body }) => body !== piece.body);
    return { piece, point, open, neighbours, straight, isJoin };
  });
}

/** Computed lazily, since nothing ever comes near most pieces of a large level. */
function seamsOf(statics: StaticPieces, piece: StaticPiece): Seam[] {
  let seams = known.get(piece);
  if (!seams) known.set(piece, (seams = findSeams(statics, piece)));
  return seams;
}

export function seamsNear(statics: StaticPieces, centre: Vec, range: number): Seam[] {
  return piecesNear(statics, [centre], range).flatMap((piece) =>
    seamsOf(statics, piece).filter(({ point }) => distance(point, centre) <= range),
  );
}

/** Whether a piece reaches past a seam in a direction, so that a push that way would come from inside the ground. */
export function reachesPast({ points }: StaticPiece, { point }: Seam, direction: Vec): boolean {
  return points.some((corner) => dot(subtract(corner, point), direction) > FLUSH_GAP + FLUSH_STEP);
}
