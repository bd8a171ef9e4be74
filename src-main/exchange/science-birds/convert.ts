import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { boundsOf, grow } from '../../../src-shared/math/bounds.ts';
import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { isOutsideWorld } from '../../../src-shared/model/geometry.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { createPig, PIG_WIDTH } from '../../../src-shared/model/objects/pig.ts';
import { BUILT_IN_PROPS, createProp } from '../../../src-shared/model/objects/prop.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import { plural, type Problem } from '../../../src-shared/model/problem.ts';
import type { Material, Scene, SceneObject } from '../../../src-shared/model/scene.ts';
import { BUILD_NAMES, type Build, type SizeTable } from './builds.ts';
import { chooseSizing } from './choose-sizes.ts';
import { contactsOf } from './contacts.ts';
import type { Piece, SourceLevel } from './parse.ts';
import { GROUND_Y, pigTypeOf, shapeOf, TNT_SIDES, type Sizing } from './sizes.ts';
import { birdLike, standInFor } from './unknown-types.ts';

/** Topple units per Science Birds unit. */
const SCALE = 80;

/** These are in Science Birds units. */
const SCREEN_WIDTH = 17.5;
const DEFAULT_SLING: Vec = [-8, -2.5];
const BIRD_FROM_SLING: Vec = [-0.15, 0.8];
const MARGIN = 3;
/** The world grows to include pieces up to this far outside it. Pieces any farther out are treated as strays. */
const STRAY = 30;

/** In Topple units: the least distance from the top of the level to the ground, and the ground's thickness. */
const [MIN_HEADROOM, GROUND_DEPTH] = [1000, 80];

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

function objectOf(
  piece: Piece,
  id: string,
  position: Vec,
  sizing: Sizing,
  isPinned: boolean,
  warn: Warn,
): SceneObject {
  // Four decimals, because the size of a block has to survive being divided by that of its prop.
  const scaleOf = (extent: Vec, size: Vec): Vec =>
    size.map((length, axis) => Math.round((extent[axis]! * SCALE * 1e4) / length) / 1e4) as Vec;
  const [pig, shape] = [pigTypeOf(piece), shapeOf(piece, sizing)];
  const common = {
    rotation: round3(wrapDegrees(-piece.rotation)),
    ...(piece.unknownType && { properties: { science_birds_type: piece.unknownType } }),
  };
  if (pig)
    return {
      ...createPig(id, pig.size, position),
      ...common,
      scale: scaleOf(pig.extent, [PIG_WIDTH[pig.size], PIG_WIDTH[pig.size]]),
    };
  if (!shape || scaleOf(shape.extent, shape.prop[1]).includes(0)) {
    warn(
      shape
        ? 'A platform has no size, so it is a placeholder.'
        : `The ${piece.element} type ${JSON.stringify(piece.type)} is unknown, so it is a placeholder.`,
      piece.line,
    );
    return placeholder(id, position, piece.element, piece.attributes);
  }
  const [name, size] = shape.prop;
  const prop = createProp(
    id,
    `${BUILT_IN_PROPS}${name}.prop`,
    { material: materialOf(piece, warn), use_spots: [] },
    position,
  );
  return {
    ...prop,
    ...common,
    scale: scaleOf(shape.extent, size),
    roles: { ...prop.roles, motion: piece.element === 'platform' || isPinned ? 'fixed' : 'moving' },
  };
}

function withKnownType(piece: Piece, warn: Warn): Piece {
  const standIn = standInFor(piece);
  if (!standIn) return piece;
  const fault = piece.type
    ? `The ${piece.element} type ${JSON.stringify(piece.type)} is unknown`
    : `A ${piece.element} has no type`;
  warn(`${fault}, so it is ${standIn.called}.`, piece.line);
  return { ...piece, type: standIn.type, unknownType: piece.type };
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

/**
 * IratusAves also builds stacks up from the ground inside its hills of platforms. The hill would squeeze the lowest
 * blocks out, and bring down the stack and its neighbours.
 */
function buriedInHills(pieces: Piece[], sizing: Sizing, warn: Warn): Set<Piece> {
  const upright = contactsOf(pieces, sizing).filter(
    ({ piece }) => piece.element === 'block' && piece.rotation % 90 === 0,
  );
  const inHill = upright.filter(({ sunkIn }) => sunkIn.has('platform'));
  const stacks = new Set(inHill.filter(({ grounded }) => grounded).map(({ piece }) => piece.position[0]));
  const buried = inHill.map(({ piece }) => piece).filter(({ position }) => stacks.has(position[0]));
  if (buried[0])
    warn('A stack starts inside a hill, so the blocks that are buried in it are fixed.', buried[0].line);
  return new Set(buried);
}

/** A bird of an unrecognisable type becomes a placeholder beside the slingshot, and a red bird takes its turn. */
function slingshotOf({ birds }: SourceLevel, position: Vec, warn: Warn): SceneObject[] {
  const unknown = birds.filter(({ type }) => !birdLike(type));
  for (const { type, line } of birds) {
    const like = birdLike(type);
    if (like && !like.isKnown)
      warn(`The bird type ${JSON.stringify(type)} is unknown, so ${titleOf(like.kind)} flies instead.`, line);
  }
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
      birds: birds.map(({ type }) => birdLike(type)?.kind ?? 'red'),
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
  /** The source file's elements, duplicates and unknown types included. */
  counts: Record<'birds' | 'pigs' | 'blocks' | 'tnt' | 'platforms', number>;
  sizes: Build;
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
  const pieces = withoutDuplicates(source.pieces, warn).map((piece) =>
    onItsFeet(withKnownType(piece, warn), warn),
  );
  const sizing = chooseSizing(source, pieces, sizes);
  if (sizes === 'auto' && sizing.build !== 'classic' && pieces.some(({ element }) => element === 'block'))
    warn(`The level seems made for the ${BUILD_NAMES[sizing.build]} build, so its block sizes are used.`);
  if (sizing.tntSide !== TNT_SIDES[sizing.build][0])
    warn(`The TNT was placed for a size of ${sizing.tntSide}, so it is made that small.`);

  const pinned = buriedInHills(pieces, sizing, warn);

  const { size, groundTop, place } = layOut(source, [slingX, slingY]);
  const numbers = new Map<string, number>();
  const objects = pieces.map((piece) => {
    const number = (numbers.get(piece.element) ?? 0) + 1;
    numbers.set(piece.element, number);
    if (isOutsideWorld(place(piece.position), size, 0))
      warn(`A ${piece.element} lies outside the world.`, piece.line);
    return objectOf(
      piece,
      `${piece.element}_${number}`,
      place(piece.position),
      sizing,
      pinned.has(piece),
      warn,
    );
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
  return { scene, counts, sizes: sizing.build, warnings: [...warnings.values()] };
}
