import type { SizeTable } from '../../../src-shared/api/exchange.ts';
import { boundsOf, grow, overlappingPairs } from '../../../src-shared/math/bounds.ts';
import { penetration } from '../../../src-shared/math/overlap.ts';
import { clockwise } from '../../../src-shared/math/polygon.ts';
import { timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { worldPoints } from '../../../src-shared/model/geometry.ts';
import type { PigSize } from '../../../src-shared/model/scene.ts';
import type { Piece } from './parse.ts';

export const GROUND_Y = -3.5;

/** Width and height in the file's units, for each build of the game. */
type Sizes = Record<Exclude<SizeTable, 'auto'>, Vec>;

export interface BlockType extends Sizes {
  /** A built-in prop, and its size. */
  prop: [name: string, size: Vec];
}

const BOX: BlockType['prop'] = ['box', [40, 40]];
/** Their circles are flat-bottomed polygons. True circles would roll off structures that stand in the original. */
const OCTAGON: BlockType['prop'] = ['octagon', [40, 40]];

const BLOCKS = new Map<string, BlockType>(
  Object.entries({
    squarehole: { prop: BOX, classic: [0.84, 0.84], 'phy-q': [0.77, 0.77] },
    squaresmall: { prop: BOX, classic: [0.43, 0.43], 'phy-q': [0.3772, 0.3772] },
    squaretiny: { prop: BOX, classic: [0.22, 0.21], 'phy-q': [0.184, 0.184] },
    recttiny: { prop: BOX, classic: [0.43, 0.22], 'phy-q': [0.3772, 0.184] },
    rectsmall: { prop: BOX, classic: [0.85, 0.22], 'phy-q': [0.7636, 0.184] },
    rectmedium: { prop: BOX, classic: [1.68, 0.22], 'phy-q': [1.5456, 0.184] },
    rectbig: { prop: BOX, classic: [2.06, 0.22], 'phy-q': [1.886, 0.184] },
    rectfat: { prop: BOX, classic: [0.85, 0.43], 'phy-q': [0.7636, 0.3772] },
    triangle: { prop: ['wedge', [40, 40]], classic: [0.82, 0.82], 'phy-q': [0.75, 0.75] },
    trianglehole: { prop: ['roof', [160, 60]], classic: [0.84, 0.84], 'phy-q': [0.79, 0.78] },
    circle: { prop: OCTAGON, classic: [0.76, 0.76], 'phy-q': [0.73, 0.73] },
    circlesmall: { prop: OCTAGON, classic: [0.41, 0.41], 'phy-q': [0.4, 0.4] },
  } satisfies Record<string, BlockType>),
);

const TNT: BlockType = { prop: ['tnt', [50, 50]], classic: [0.66, 0.66], 'phy-q': [0.64, 0.64] };
const PLATFORM: BlockType = { prop: ['earth', [50, 50]], classic: [0.64, 0.64], 'phy-q': [0.64, 0.64] };

/** The IratusAves generator takes TNT to be this size, and at the true one its TNT starts sunk in its support. */
const GENERATOR_TNT: Vec = [0.55, 0.55];

const PIGS = new Map<string, { size: PigSize; extent: Vec }>([
  ['basicsmall', { size: 'small', extent: [0.47, 0.45] }],
  ['basicmedium', { size: 'medium', extent: [0.78, 0.76] }],
  ['basicbig', { size: 'large', extent: [0.99, 0.97] }],
]);

export function blockTypeOf({ element, type }: Piece): BlockType | undefined {
  if (element === 'block') return BLOCKS.get(type.toLowerCase());
  if (!['', element].includes(type.toLowerCase())) return undefined;
  return element === 'tnt' ? TNT : element === 'platform' ? PLATFORM : undefined;
}

export function pigTypeOf({ element, type }: Piece): { size: PigSize; extent: Vec } | undefined {
  return element === 'pig' ? PIGS.get(type.toLowerCase()) : undefined;
}

export interface Sizing {
  table: keyof Sizes;
  smallTnt: boolean;
}

/** Undefined for a piece of an unknown type. */
export function extentOf(piece: Piece, { table, smallTnt }: Sizing): Vec | undefined {
  const block = blockTypeOf(piece);
  if (block === TNT && smallTnt) return GENERATOR_TNT;
  if (block === PLATFORM)
    return timesEach(block[table], [Math.abs(piece.scale[0]), Math.abs(piece.scale[1])]);
  return block?.[table] ?? pigTypeOf(piece)?.extent;
}

/** In the file's units: surfaces this near each other were meant to touch. */
const TOUCHING = 0.018;

/** A heap says no more about its sizes than its first pairs do. */
const MAX_PAIRS = 20_000;

/** How well a level fits together at these sizes: its resting contacts, less its overlaps. */
function fitOf(pieces: Piece[], sizing: Sizing): number {
  const ground: Piece['position'][] = [
    [-1e4, GROUND_Y - 1],
    [1e4, GROUND_Y - 1],
    [1e4, GROUND_Y],
    [-1e4, GROUND_Y],
  ];
  const solids = pieces.flatMap((piece) => {
    const size = extentOf(piece, sizing);
    if (!size || size.includes(0)) return [];
    return {
      fixed: piece.element === 'platform',
      points: worldPoints({ ...piece, outline: { type: 'box', size } }),
    };
  });
  const bounded = [...solids, { fixed: true, points: ground }].map(({ fixed, points }) => ({
    fixed,
    points: clockwise(points),
    bounds: grow(boundsOf(points), TOUCHING),
  }));
  let [fit, pairs] = [0, 0];
  for (const [a, b] of overlappingPairs(bounded)) {
    if (++pairs > MAX_PAIRS) break;
    const depth = a.fixed && b.fixed ? -Infinity : penetration(a.points, b.points);
    if (depth >= -TOUCHING) fit += depth <= TOUCHING ? 1 : -1;
  }
  return fit;
}

/** A file does not say which sizes it was built for, so the ones that fit best are taken; the classic on a tie. */
export function chooseSizing(pieces: Piece[], wanted: SizeTable): Sizing {
  const candidates: Sizing[] = [
    { table: 'classic', smallTnt: false },
    { table: 'classic', smallTnt: true },
    { table: 'phy-q', smallTnt: false },
  ];
  return candidates
    .filter(({ table }) => wanted === 'auto' || table === wanted)
    .map((sizing) => ({ sizing, fit: fitOf(pieces, sizing) }))
    .reduce((best, other) => (other.fit > best.fit ? other : best)).sizing;
}
