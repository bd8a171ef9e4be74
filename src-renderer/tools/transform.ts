import { rotate, wrapDegrees } from '../../src-shared/math/angle.ts';
import { centreOf, sizeOf, unite, type Bounds } from '../../src-shared/math/bounds.ts';
import { outlineSize } from '../../src-shared/math/outline.ts';
import { toLocal, toWorld, type Pose } from '../../src-shared/math/pose.ts';
import { clamp, round3, roundPair } from '../../src-shared/math/scalar.ts';
import { add, subtract, timesEach, type Vec } from '../../src-shared/math/vec.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import type { Assets, Pig, Prop, SceneObject } from '../../src-shared/model/scene.ts';
import { placedFigure } from '../state/figures.ts';

/** The box around a selection, on which its handles sit. */
export interface Frame extends Pose {
  size: Vec;
}

/** Degrees. Settled blocks are never quite square, and should still stretch as if they were. */
const SQUARE_TOLERANCE = 2;

/** The smallest factor that three decimals can hold; zero would make the file invalid. */
const MIN_SCALE = 0.001;

export function isShaped(object: SceneObject): object is Prop | Pig {
  return object.type === 'prop' || object.type === 'pig';
}

/** A slingshot or a placeholder can only be moved. */
export function canReshape(object: SceneObject): boolean {
  return isShaped(object) || object.type === 'terrain';
}

export function boundsOfAll(objects: SceneObject[], assets: Assets): Bounds {
  return unite(objects.map((object) => placedFigure(object, assets).bounds));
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
function storable([x, y]: Vec): Vec {
  return roundPair([
    clamp(x, -LIMITS.coordinate, LIMITS.coordinate),
    clamp(y, -LIMITS.coordinate, LIMITS.coordinate),
  ]);
}

function mapPoints<Object extends SceneObject>(object: Object, map: (point: Vec) => Vec): Object {
  const known: SceneObject = object;
  if (known.type === 'terrain')
    return { ...object, points: known.points.map((point) => storable(map(point))) };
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

export function rotated(object: SceneObject, pivot: Vec, degrees: number): SceneObject {
  const placed = mapPoints(object, (point) => add(pivot, rotate(subtract(point, pivot), degrees)));
  return isShaped(placed) ? { ...placed, rotation: round3(wrapDegrees(placed.rotation + degrees)) } : placed;
}

/** How an object's axes lie in a frame: along its own, across them, or at a slant. */
export function lieIn(frame: Pose, object: SceneObject): 'along' | 'across' | 'slanted' {
  const turn = isShaped(object) ? Math.abs(wrapDegrees((object.rotation - frame.rotation) * 2)) / 2 : 0;
  return turn < SQUARE_TOLERANCE ? 'along' : turn > 90 - SQUARE_TOLERANCE ? 'across' : 'slanted';
}

/** Stretches along the axes of `origin`, whose position stays put. */
export function stretched(object: SceneObject, origin: Pose, factors: Vec): SceneObject {
  const placed = mapPoints(object, (point) => toWorld(origin, timesEach(toLocal(origin, point), factors)));
  if (!isShaped(placed)) return placed;
  const [x, y] = timesEach(
    placed.scale,
    lieIn(origin, object) === 'across' ? [factors[1], factors[0]] : factors,
  );
  const visible = (factor: number): number => Math.sign(factor) * Math.max(MIN_SCALE, Math.abs(factor));
  return { ...placed, scale: storable([visible(x), visible(y)]) };
}
