import { boundsOf, centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { add, distance, mix, subtract, times, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { layerPoints } from '../../../src-shared/model/artwork.ts';
import type { ArtworkLayer, Shape } from '../../../src-shared/model/scene.ts';

/** A shape and where it lies: the collision, a layer of artwork, or the frame of an image. */
export type Piece = Pick<ArtworkLayer, 'shape' | 'position'>;

/** Units. */
export const SMALLEST_SIDE = 1;
export const LARGEST_SIDE = 10_000;

const COMPASS: Vec[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const originOf = (piece: Piece): Vec => piece.position ?? [0, 0];

export function pieceBounds(piece: Piece): Bounds {
  return boundsOf(layerPoints(piece));
}

/** A polygon's or a box's corners, or four points on a circle. */
export function handlesOf(piece: Piece): Vec[] {
  const { shape } = piece;
  if (shape.type !== 'circle') return layerPoints(piece);
  return COMPASS.map((way) => add(originOf(piece), times(way, shape.radius)));
}

export function shifted<Moved extends { position?: Vec }>(item: Moved, shift: Vec): Moved {
  if (shift[0] === 0 && shift[1] === 0) return item;
  return { ...item, position: roundPair(add(item.position ?? [0, 0], shift)) };
}

export function withCorners<Changed extends Piece>(piece: Changed, corners: Vec[]): Changed {
  const points = corners.map((corner) => roundPair(subtract(corner, originOf(piece))));
  return { ...piece, shape: { type: 'polygon', points, extra: piece.shape.extra } };
}

/** A box keeps its opposite corner, and a circle its centre. */
export function withHandleAt<Changed extends Piece>(piece: Changed, index: number, to: Vec): Changed {
  const { shape } = piece;
  const handles = handlesOf(piece);
  if (shape.type === 'polygon') return withCorners(piece, handles.with(index, to));
  if (shape.type === 'circle') {
    const radius = round3(Math.max(SMALLEST_SIDE / 2, distance(originOf(piece), to)));
    return { ...piece, shape: { ...shape, radius } };
  }
  const bounds = boundsOf([handles[(index + 2) % 4]!, to]);
  const [width, height] = sizeOf(bounds);
  const size = roundPair([Math.max(SMALLEST_SIDE, width), Math.max(SMALLEST_SIDE, height)]);
  return { ...piece, shape: { ...shape, size }, position: roundPair(centreOf(bounds)) };
}

/** Splits the edge that begins at a corner. */
export function withCornerAfter<Changed extends Piece>(piece: Changed, index: number): Changed {
  const corners = handlesOf(piece);
  const middle = mix(corners[index]!, corners[(index + 1) % corners.length]!, 0.5);
  return withCorners(piece, corners.toSpliced(index + 1, 0, middle));
}

/** Scales about the drawing's origin. A circle uses only the first factor. */
export function stretchedBy<Changed extends Piece>(piece: Changed, factors: Vec): Changed {
  const stretch = (point: Vec): Vec => roundPair(timesEach(point, factors));
  const { shape, position } = piece;
  const stretched: Shape =
    shape.type === 'polygon'
      ? { ...shape, points: shape.points.map(stretch) }
      : shape.type === 'box'
        ? { ...shape, size: stretch(shape.size) }
        : { ...shape, radius: round3(shape.radius * factors[0]) };
  return { ...piece, shape: stretched, position: position && stretch(position) };
}

/** Resizes about the piece's own centre. */
export function resized<Changed extends Piece>(piece: Changed, size: Vec): Changed {
  const bounds = pieceBounds(piece);
  const [width, height] = sizeOf(bounds);
  const stretched = stretchedBy(piece, [size[0] / (width || size[0]), size[1] / (height || size[1])]);
  return shifted(stretched, subtract(centreOf(bounds), centreOf(pieceBounds(stretched))));
}

/** Converts a piece to the closest shape of another type, in the same place. */
export function converted<Changed extends Piece>(piece: Changed, type: Shape['type']): Changed {
  if (type === piece.shape.type) return piece;
  if (type === 'polygon') {
    const step = piece.shape.type === 'circle' ? 2 : 1;
    return withCorners(
      piece,
      layerPoints(piece).filter((_, index) => index % step === 0),
    );
  }
  const bounds = pieceBounds(piece);
  const size = roundPair(sizeOf(bounds));
  const shape: Shape = type === 'box' ? { type, size } : { type, radius: round3((size[0] + size[1]) / 4) };
  return { ...piece, shape, position: roundPair(centreOf(bounds)) };
}
