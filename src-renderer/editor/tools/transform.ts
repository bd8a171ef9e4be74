import { rotate, wrapDegrees } from '../../../src-shared/math/angle.ts';
import { centreOf, sizeOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { polygonFault } from '../../../src-shared/math/polygon.ts';
import { toLocal, toWorld, type Pose } from '../../../src-shared/math/pose.ts';
import { clamp, round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { add, subtract, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { Assets, Pig, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import { placedFigure } from '../../drawing/figures.ts';

/** The box around a selection, on which its handles sit. */
export interface Frame extends Pose {
  size: Vec;
}

/** Degrees. Settled blocks are never quite square, and should still stretch as if they were. */
const SQUARE_TOLERANCE = 2;

/** The smallest factor that three decimals can hold; zero would make the file invalid. */
const MIN_SCALE = 0.001;

/** Units. */
export const MIN_SIZE = 4;

export function isShaped(object: SceneObject): object is Prop | Pig {
  return object.type === 'prop' || object.type === 'pig';
}

export function canRotate(object: SceneObject): boolean {
  return isShaped(object) || object.type === 'terrain';
}

/** A slingshot, a stickman or a placeholder can only be moved. */
export function canReshape(object: SceneObject): boolean {
  return canRotate(object) || object.type === 'area';
}

/** Groups take up no room of their own, so list their members too. */
export function boundsOfAll(objects: SceneObject[], assets: Assets): Bounds {
  return unite(
    objects.flatMap((object) => (object.type === 'group' ? [] : placedFigure(object, assets).bounds)),
  );
}

/** One prop or pig has a frame that turns with it; anything else, an upright one. */
export function frameOf(objects: SceneObject[], assets: Assets): Frame {
  const [only] = objects;
  if (only && objects.length === 1 && isShaped(only)) {
    return {
      position: only.position,
      rotation: only.rotation,
      size: outlineSize(placedFigure(only, assets).outline),
    };
  }
  const bounds = boundsOfAll(objects, assets);
  return { position: centreOf(bounds), rotation: 0, size: sizeOf(bounds) };
}

/** As a file will hold it: rounded, and within the limits. */
export function storable([x, y]: Vec): Vec {
  return roundPair([
    clamp(x, -LIMITS.coordinate, LIMITS.coordinate),
    clamp(y, -LIMITS.coordinate, LIMITS.coordinate),
  ]);
}

function mapPoints<Object extends SceneObject>(object: Object, map: (point: Vec) => Vec): Object {
  const known: SceneObject = object;
  if (known.type === 'terrain') {
    const points = known.points.map((point) => storable(map(point)));
    // Rounding, or the edge of the coordinates, can fold an outline onto itself.
    return polygonFault(points) ? object : { ...object, points };
  }
  if (known.type === 'group') return object;
  if (known.type !== 'placeholder') return { ...object, position: storable(map(known.position)) };
  const { position } = known.entry;
  const isPoint =
    Array.isArray(position) && position.length === 2 && position.every((value) => typeof value === 'number');
  return isPoint
    ? { ...object, entry: { ...known.entry, position: storable(map(position as Vec)) } }
    : object;
}

export function moved<Object extends SceneObject>(object: Object, shift: Vec): Object {
  return mapPoints(object, (point) => add(point, shift));
}

function rotated(object: SceneObject, pivot: Vec, degrees: number): SceneObject {
  const placed = mapPoints(object, (point) => add(pivot, rotate(subtract(point, pivot), degrees)));
  return isShaped(placed) ? { ...placed, rotation: round3(wrapDegrees(placed.rotation + degrees)) } : placed;
}

/** How an object's axes lie in a frame: along its own, across them, or at a slant. */
function lieIn(frame: Pose, object: SceneObject): 'along' | 'across' | 'slanted' {
  const turn = isShaped(object) ? Math.abs(wrapDegrees((object.rotation - frame.rotation) * 2)) / 2 : 0;
  return turn < SQUARE_TOLERANCE ? 'along' : turn > 90 - SQUARE_TOLERANCE ? 'across' : 'slanted';
}

/** A ball would stop being round if it were stretched one way, and a slanted thing would have to shear. */
export function keepsProportions(objects: SceneObject[], frame: Pose, assets: Assets): boolean {
  return objects.some(
    (object) => lieIn(frame, object) === 'slanted' || placedFigure(object, assets).outline.type === 'circle',
  );
}

/** Stretches along the axes of `origin`, whose position stays put. */
function stretched(object: SceneObject, origin: Pose, factors: Vec): SceneObject {
  const placed = mapPoints(object, (point) => toWorld(origin, timesEach(toLocal(origin, point), factors)));
  if (placed.type === 'area') {
    const [width, height] = timesEach(placed.size, factors);
    return { ...placed, size: storable([Math.max(MIN_SIZE, width), Math.max(MIN_SIZE, height)]) };
  }
  if (!isShaped(placed)) return placed;
  const [x, y] = timesEach(
    placed.scale,
    lieIn(origin, object) === 'across' ? [factors[1], factors[0]] : factors,
  );
  // Rounded without its sign, or a flipped ball's two factors could round apart.
  const visible = (factor: number): number =>
    Math.sign(factor) * Math.max(MIN_SCALE, round3(Math.abs(factor)));
  return { ...placed, scale: storable([visible(x), visible(y)]) };
}

export type Axis = 0 | 1;

export function along(axis: Axis, value: number, other = 0): Vec {
  return axis === 0 ? [value, other] : [other, value];
}

/** Moves the places that a stickman walks to. */
function rerouted(object: SceneObject, map: (x: number) => number): SceneObject {
  if (object.type !== 'stickman') return object;
  const actions = object.actions.map((action) =>
    action.x === undefined ? action : { ...action, x: storable([map(action.x), 0])[0] },
  );
  return { ...object, actions };
}

/** A stickman moved alone still walks to the same places. Moved with other things, his route goes along. */
function withRoutes(objects: SceneObject[], map: (x: number) => number): SceneObject[] {
  return objects.length > 1 ? objects.map((object) => rerouted(object, map)) : objects;
}

/** For copies and for parts of a larger move, where even a lone stickman takes his route along. */
export function carried(objects: SceneObject[], shift: Vec): SceneObject[] {
  return objects.map((object) => rerouted(moved(object, shift), (x) => x + shift[0]));
}

export function movedAll(objects: SceneObject[], shift: Vec): SceneObject[] {
  return objects.length > 1 ? carried(objects, shift) : objects.map((object) => moved(object, shift));
}

export function rotatedAll(objects: SceneObject[], pivot: Vec, degrees: number): SceneObject[] {
  return objects.map((object) => {
    const turned = rotated(object, pivot, degrees);
    return object.type === 'stickman' && turned.type === 'stickman'
      ? rerouted(turned, (x) => x + turned.position[0] - object.position[0])
      : turned;
  });
}

/** Several objects always have an upright `origin`. */
export function stretchedAll(objects: SceneObject[], origin: Pose, factors: Vec): SceneObject[] {
  return withRoutes(
    objects.map((object) => stretched(object, origin, factors)),
    (x) => origin.position[0] + (x - origin.position[0]) * factors[0],
  );
}

/** Mirrors them about their middle. What cannot be mirrored changes sides, and a stickman turns round. */
export function flippedAll(objects: SceneObject[], assets: Assets, axis: Axis): SceneObject[] {
  const middle = centreOf(boundsOfAll(objects, assets))[axis];
  const toMirror = (point: Vec): Vec => along(axis, 2 * (middle - point[axis]));
  const flipped = objects.map((object): SceneObject => {
    if (canRotate(object)) {
      const placed = mapPoints(object, (point) => add(point, toMirror(point)));
      if (!isShaped(placed)) return placed;
      const scale = timesEach(placed.scale, along(axis, -1, 1));
      return { ...placed, scale, rotation: round3(wrapDegrees(-placed.rotation)) };
    }
    const placed = moved(object, toMirror(centreOf(placedFigure(object, assets).bounds)));
    if (placed.type !== 'stickman' || axis === 1) return placed;
    return { ...placed, facing: placed.facing === 'left' ? 'right' : 'left' };
  });
  return axis === 0 ? withRoutes(flipped, (x) => 2 * middle - x) : flipped;
}
