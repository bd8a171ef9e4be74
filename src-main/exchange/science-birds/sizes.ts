import type { Build } from './builds.ts';
import { timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import type { PigSize } from '../../../src-shared/model/scene.ts';
import type { Piece } from './parse.ts';

export const GROUND_Y = -3.5;

/** A built-in prop, and its size. */
type BuiltIn = [name: string, size: Vec];

/** A prop, scaled to `extent`: width and height in the file's units. */
export interface Shape {
  prop: BuiltIn;
  extent: Vec;
}

const shapesOf =
  (...prop: BuiltIn) =>
  (...extent: Vec): Shape => ({ prop, extent });

const box = shapesOf('box', [40, 40]);
const wedge = shapesOf('wedge', [40, 40]);
const roof = shapesOf('roof', [160, 60]);
const gable = shapesOf('gable', [67.2, 67.2]);
const tnt = shapesOf('tnt', [50, 50]);
/**
 * Science Birds' circles are flat-bottomed polygons. True circles would roll off structures that stand in the original.
 */
const [cobble, octagon] = [shapesOf('cobble', [60.8, 60]), shapesOf('octagon', [40, 40])];

/** The colliders of the game's prefabs, by type in lower case. */
const CLASSIC = {
  squarehole: box(0.84, 0.84),
  squaresmall: box(0.43, 0.43),
  squaretiny: box(0.22, 0.21),
  recttiny: box(0.43, 0.22),
  rectsmall: box(0.85, 0.22),
  rectmedium: box(1.68, 0.22),
  rectbig: box(2.06, 0.22),
  rectfat: box(0.85, 0.43),
  triangle: wedge(0.82, 0.82),
  trianglehole: gable(0.84, 0.84),
  circle: cobble(0.76, 0.75),
  circlesmall: octagon(0.41, 0.41),
};

type Blocks = Record<keyof typeof CLASSIC, Shape>;

const BLOCKS: Record<Build, Blocks> = {
  classic: CLASSIC,
  'phy-q': {
    squarehole: box(0.77, 0.77),
    squaresmall: box(0.3772, 0.3772),
    squaretiny: box(0.184, 0.184),
    recttiny: box(0.3772, 0.184),
    rectsmall: box(0.7636, 0.184),
    rectmedium: box(1.5456, 0.184),
    rectbig: box(1.886, 0.184),
    rectfat: box(0.7636, 0.3772),
    triangle: wedge(0.75, 0.75),
    trianglehole: roof(0.79, 0.78),
    circle: cobble(0.73, 0.73),
    circlesmall: octagon(0.4, 0.4),
  },
  chatgpt4pcg: { ...CLASSIC, rectsmall: box(0.7, 0.22) },
};

/**
 * The side of a TNT box, the true one first. Versions of the IratusAves generator take it to be smaller, so that at the
 * true size their TNT starts sunk in its support and its neighbours.
 */
export const TNT_SIDES: Record<Build, number[]> = {
  classic: [0.66, 0.55, 0.5, 0.45],
  'phy-q': [0.64],
  chatgpt4pcg: [0.66],
};

const PLATFORM = shapesOf('earth', [50, 50])(0.64, 0.64);

const PIGS = new Map<string, { size: PigSize; extent: Vec }>([
  ['basicsmall', { size: 'small', extent: [0.47, 0.45] }],
  ['basicmedium', { size: 'medium', extent: [0.78, 0.76] }],
  ['basicbig', { size: 'large', extent: [0.99, 0.97] }],
]);

export const BLOCK_TYPES = Object.keys(CLASSIC) as (keyof Blocks)[];

export interface Sizing {
  build: Build;
  tntSide: number;
}

export function pigTypeOf({ element, type }: Piece): { size: PigSize; extent: Vec } | undefined {
  return element === 'pig' ? PIGS.get(type.toLowerCase()) : undefined;
}

/** Undefined for a pig, and for a piece of an unknown type. */
export function shapeOf({ element, type, scale }: Piece, { build, tntSide }: Sizing): Shape | undefined {
  if (element === 'tnt') return tnt(tntSide, tntSide);
  if (element === 'platform')
    return { ...PLATFORM, extent: timesEach(PLATFORM.extent, [Math.abs(scale[0]), Math.abs(scale[1])]) };
  const known = element === 'block' && BLOCK_TYPES.find((name) => name === type.toLowerCase());
  return known ? BLOCKS[build][known] : undefined;
}
