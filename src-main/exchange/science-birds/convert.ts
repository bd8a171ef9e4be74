import type { ImportCounts, SizeTable } from '../../../src-shared/api/exchange.ts';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { BUILT_IN_PROPS, createPig, createProp, createTerrain } from '../../../src-shared/model/create.ts';
import { isOutsideWorld, PIG_WIDTH } from '../../../src-shared/model/geometry.ts';
import { plural, type Problem } from '../../../src-shared/model/problem.ts';
import type { BirdKind, Material, Scene, SceneObject } from '../../../src-shared/model/scene.ts';
import type { Piece, SourceLevel } from './parse.ts';
import { blockTypeOf, chooseSizing, extentOf, GROUND_Y, pigTypeOf, type Sizing } from './sizes.ts';

/** Our units to one of theirs. */
const SCALE = 80;

/** These are in their units. */
const SCREEN_WIDTH = 17.5;
const DEFAULT_SLING: Vec = [-8, -2.5];
const BIRD_FROM_SLING: Vec = [-0.15, 0.8];
const MARGIN = 3;
/** The world grows to take in pieces up to this far outside it. Any farther are strays. */
const STRAY = 30;

/** Ours: the least height of the ground's surface from the top, and its thickness. */
const [MIN_HEADROOM, GROUND_DEPTH] = [1000, 80];

const BIRDS = new Map<string, BirdKind>([
  ['birdred', 'red'],
  ['birdblue', 'blue'],
  ['birdyellow', 'chuck'],
  ['birdblack', 'bomb'],
  ['birdwhite', 'matilda'],
]);
const MATERIALS: Material[] = ['wood', 'ice', 'stone'];

interface Layout {
  size: Vec;
  groundTop: number;
  place: (point: Vec) => Vec;
}

type Warn = (message: string, line?: number) => void;

function layOut({ width, pieces }: SourceLevel, sling: Vec): Layout {
  const half = (Math.max(1, Math.min(width, 20)) * SCREEN_WIDTH) / 2;
  const near = pieces
    .map(({ position }) => position)
    .filter(([x, y]) => Math.abs(x) < half + STRAY && y < STRAY * 2);
  const content = grow(boundsOf([sling, ...near]), MARGIN);
  const [left, right] = [
    Math.min(-half, Math.floor(content.min[0])),
    Math.max(half, Math.ceil(content.max[0])),
  ];
  const groundTop = Math.max(MIN_HEADROOM, Math.ceil(content.max[1] - GROUND_Y) * SCALE);
  // Generators build hills of platforms that reach down into the ground.
  const buried = Math.min(MARGIN, GROUND_Y - (content.min[1] + MARGIN));
  return {
    size: [(right - left) * SCALE, groundTop + Math.max(GROUND_DEPTH, Math.ceil(buried + 0.5) * SCALE)],
    groundTop,
    place: ([x, y]) => roundPair([(x - left) * SCALE, groundTop - (y - GROUND_Y) * SCALE]),
  };
}

function materialOf({ element, material, line }: Piece, warn: Warn): Material {
  if (element !== 'block') return element === 'tnt' ? 'wood' : 'stone';
  const known = MATERIALS.find((name) => name === material.toLowerCase());
  if (!known)
    warn(
      `A block's material is ${material ? JSON.stringify(material) : 'empty'}, so it is made of wood.`,
      line,
    );
  return known ?? 'wood';
}

function placeholder(
  id: string,
  position: Vec,
  element: string,
  attributes: Record<string, string>,
): SceneObject {
  return {
    type: 'placeholder',
    stage_object_id: id,
    entry: { type: `science_birds_${element}`, stage_object_id: id, position, attributes: { ...attributes } },
  };
}

function objectOf(piece: Piece, id: string, position: Vec, sizing: Sizing, warn: Warn): SceneObject {
  const extent = extentOf(piece, sizing);
  const [pig, block] = [pigTypeOf(piece), blockTypeOf(piece)];
  // Four decimals, because the size of a block has to survive being divided by that of its prop.
  const scaleFrom = (size: Vec): Vec =>
    size.map((length, axis) => Math.round((extent![axis]! * SCALE * 1e4) / length) / 1e4) as Vec;
  const rotation = round3(wrapDegrees(-piece.rotation));
  if (pig)
    return {
      ...createPig(id, pig.size, position),
      rotation,
      scale: scaleFrom([PIG_WIDTH[pig.size], PIG_WIDTH[pig.size]]),
    };
  if (!block || scaleFrom(block.prop[1]).includes(0)) {
    warn(
      block
        ? 'A platform has no size, so it is a placeholder.'
        : `The ${piece.element} type ${JSON.stringify(piece.type)} is unknown, so it is a placeholder.`,
      piece.line,
    );
    return placeholder(id, position, piece.element, piece.attributes);
  }
  const [name, size] = block.prop;
  const prop = createProp(
    id,
    `${BUILT_IN_PROPS}${name}.prop`,
    { material: materialOf(piece, warn), use_spots: [] },
    position,
  );
  return {
    ...prop,
    rotation,
    scale: scaleFrom(size),
    roles: { ...prop.roles, motion: piece.element === 'platform' ? 'fixed' : 'moving' },
  };
}

/** Two bodies in the very same place would throw each other, and all near them, apart. */
function withoutDuplicates(pieces: Piece[], warn: Warn): Piece[] {
  const distinct = new Map(
    pieces.map((piece) => [
      JSON.stringify([piece.element, piece.type.toLowerCase(), piece.position, piece.rotation, piece.scale]),
      piece,
    ]),
  );
  if (distinct.size < pieces.length)
    warn(`Left out ${plural(pieces.length - distinct.size, 'exact duplicate')}.`);
  return [...distinct.values()];
}

/** The IratusAves generator gives a pig on the ground the ground's own height, which buries half of it. */
function onItsFeet(piece: Piece, warn: Warn): Piece {
  const pig = pigTypeOf(piece);
  if (!pig || piece.position[1] !== GROUND_Y) return piece;
  warn('A pig was half buried in the ground, so it is lifted onto it.', piece.line);
  return { ...piece, position: [piece.position[0], GROUND_Y + pig.extent[1] / 2] };
}

/** An unknown bird stands by the slingshot as a placeholder, and a red one takes its turn. */
function slingshotOf({ birds }: SourceLevel, position: Vec, warn: Warn): SceneObject[] {
  const unknown = birds.filter(({ type }) => !BIRDS.has(type.toLowerCase()));
  for (const { type, line } of unknown)
    warn(
      `The bird type ${JSON.stringify(type)} is unknown, so it is a placeholder and a red bird flies instead.`,
      line,
    );
  return [
    {
      type: 'slingshot',
      stage_object_id: 'sling',
      position,
      birds: birds.map(({ type }) => BIRDS.get(type.toLowerCase()) ?? 'red'),
    },
    ...unknown.map(({ type }, index) =>
      placeholder(`bird_${index + 1}`, roundPair([position[0] - 90 - 70 * index, position[1] - 60]), 'bird', {
        type,
      }),
    ),
  ];
}

export interface Converted {
  scene: Scene;
  counts: ImportCounts;
  warnings: Problem[];
}

export function convertScienceBirds(
  source: SourceLevel,
  name: string,
  file: string,
  sizes: SizeTable,
): Converted {
  const warnings = new Map<string, Problem>();
  const warn: Warn = (message, line) =>
    warnings.has(message) || warnings.set(message, { file, ...(line && { line }), message });
  if (!source.sling) warn('There is no Slingshot, so one stands in the usual place.');
  const [slingX, slingY] = source.sling ?? DEFAULT_SLING;
  const pieces = withoutDuplicates(source.pieces, warn).map((piece) => onItsFeet(piece, warn));
  const sizing = chooseSizing(pieces, sizes);
  if (sizes === 'auto' && sizing.table === 'phy-q')
    warn("The blocks fit the Phy-Q build's smaller sizes, so those are used.");
  if (sizing.smallTnt) warn('The TNT was placed for a size of 0.55, so it is made that small.');

  const { size, groundTop, place } = layOut(source, [slingX, slingY]);
  const numbers = new Map<string, number>();
  const objects = pieces.map((piece) => {
    const number = (numbers.get(piece.element) ?? 0) + 1;
    numbers.set(piece.element, number);
    if (isOutsideWorld(place(piece.position), size, 0))
      warn(`A ${piece.element} lies outside the world.`, piece.line);
    return objectOf(piece, `${piece.element}_${number}`, place(piece.position), sizing, warn);
  });

  const count = (element: string): number =>
    source.pieces.filter((piece) => piece.element === element).length;
  const counts = {
    birds: source.birds.length,
    pigs: count('pig'),
    blocks: count('block'),
    tnt: count('tnt'),
    platforms: count('platform'),
  };
  if (counts.pigs === 0) warn('There are no pigs.');
  if (counts.birds === 0) warn('There are no birds.');
  const ground = createTerrain('ground', [[0, groundTop], [size[0], groundTop], size, [0, size[1]]]);
  const sling = slingshotOf(source, place([slingX + BIRD_FROM_SLING[0], slingY + BIRD_FROM_SLING[1]]), warn);
  // Platforms go behind the ground, which hides their buried parts.
  const isPlatform = (_: SceneObject, index: number): boolean => pieces[index]!.element === 'platform';
  const inOrder = [
    ...objects.filter(isPlatform),
    ground,
    ...sling,
    ...objects.filter((object, index) => !isPlatform(object, index)),
  ];
  const scene: Scene = { version: '1.4', name, size, gravity: [0, 1200], rules: [], objects: inOrder };
  return { scene, counts, warnings: [...warnings.values()] };
}
