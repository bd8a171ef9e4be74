import { rotate } from '../../../src-shared/math/angle.ts';
import { centreOf, sizeOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { toLocal, toWorld, type Pose } from '../../../src-shared/math/pose.ts';
import { add, subtract, timesEach, type Vec } from '../../../src-shared/math/vec.ts';
import type { Fragment } from '../../../src-shared/model/copies.ts';
import type { Move } from '../../../src-shared/model/follow-moves.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import type { Axis, LevelView, Transform } from '../../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { definitionOf, traitsOf } from '../../../src-shared/model/objects/index.ts';
import { along, hasRotation, lieOf, storable } from '../../../src-shared/model/objects/placement.ts';
import { moveDestinations } from '../../../src-shared/model/references.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';

/** The box around a selection, on which its handles sit. */
export interface Frame extends Pose {
  size: Vec;
}

export const canRotate = (object: SceneObject): boolean => traitsOf(object).rotates;
export const canResize = (object: SceneObject): boolean => traitsOf(object).resizes;

/** The objects that give a selection its size. A joint only goes with what it holds, unless there is nothing else. */
export function measuredAmong(objects: SceneObject[]): SceneObject[] {
  const shapes = objects.filter((object) => !isGroup(object));
  const unlinked = shapes.filter((object) => !traitsOf(object).linked);
  return unlinked.length > 0 ? unlinked : shapes;
}

/** Groups have no bounds of their own, so pass their members too. */
export function boundsOfAll(objects: SceneObject[], level: LevelView): Bounds {
  return unite(measuredAmong(objects).map((object) => boundedShapeOf(object, level).bounds));
}

/** One object with a rotation has a frame that turns with it; anything else, an upright one. */
export function frameOf(objects: SceneObject[], level: LevelView): Frame {
  const [only, another] = measuredAmong(objects);
  if (only && !another && hasRotation(only)) {
    return {
      position: only.position,
      rotation: only.rotation,
      size: outlineSize(boundedShapeOf(only, level).outline),
    };
  }
  const bounds = boundsOfAll(objects, level);
  return { position: centreOf(bounds), rotation: 0, size: sizeOf(bounds) };
}

function transformed<T extends SceneObject>(object: T, by: Transform): T {
  return definitionOf(object).transform(object, by);
}

export function moved<T extends SceneObject>(object: T, shift: Vec): T {
  return transformed(object, { point: (point) => add(point, shift) });
}

/** A ball would stop being round if it were stretched one way, and a slanted thing would have to shear. */
export function keepsProportions(objects: SceneObject[], frame: Pose, level: LevelView): boolean {
  return measuredAmong(objects).some((object) => {
    const { rotation, outline } = boundedShapeOf(object, level);
    return (
      (hasRotation(object) && lieOf(rotation - frame.rotation) === 'slanted') || outline.type === 'circle'
    );
  });
}

/** Objects as a move, a turn, a stretch or a flip leaves them. */
export interface ObjectMove extends Move {
  /** Maps a destination that belongs to `owner`, as it was before the move. Omitted if destinations do not move. */
  destination?: (point: Vec, owner: SceneObject) => Vec;
}

/** A stickman moved alone keeps his destinations. When several objects move, his destinations move too. */
function moveOf(
  objects: SceneObject[],
  by: Transform,
  destination: NonNullable<ObjectMove['destination']>,
  change = (object: SceneObject): SceneObject => transformed(object, by),
): ObjectMove {
  if (objects.length === 1) return { objects: objects.map(change), by };
  return {
    objects: objects.map((object) => moveDestinations(change(object), (point) => destination(point, object))),
    by,
    destination,
  };
}

/** Moves a fragment, and always moves its destinations too. For copies. */
export function carried({ objects, rules, goals, missing_names }: Fragment, shift: Vec): Fragment {
  const shifted = (point: Vec): Vec => add(point, shift);
  return {
    objects: objects.map((object) => moveDestinations(moved(object, shift), shifted)),
    rules: rules.map((rule) => moveDestinations(rule, shifted)),
    goals,
    missing_names,
  };
}

export function movedAll(objects: SceneObject[], shift: Vec): ObjectMove {
  const point = (from: Vec): Vec => add(from, shift);
  return moveOf(objects, { point }, point);
}

/** Destinations cannot rotate, so they shift by as much as their owner does. */
export function rotatedAll(objects: SceneObject[], pivot: Vec, turn: number): ObjectMove {
  const point = (from: Vec): Vec => add(pivot, rotate(subtract(from, pivot), turn));
  return moveOf(objects, { point, turn }, (to, owner) =>
    'position' in owner ? subtract(add(to, storable(point(owner.position))), owner.position) : to,
  );
}

/** Scales along the axes of `origin`, whose position is fixed. For several objects, `origin` is always upright. */
export function stretchedAll(objects: SceneObject[], origin: Pose, factors: Vec): ObjectMove {
  const point = (from: Vec): Vec => toWorld(origin, timesEach(toLocal(origin, from), factors));
  const stretch = { rotation: origin.rotation, factors };
  return moveOf(objects, { point, stretch }, point);
}

/** Mirrors them about their middle. What cannot be mirrored changes sides, and a stickman turns round. */
export function flippedAll(objects: SceneObject[], level: LevelView, mirror: Axis): ObjectMove {
  const middle = centreOf(boundsOfAll(objects, level))[mirror];
  const toMirror = (point: Vec): Vec => along(mirror, 2 * (middle - point[mirror]));
  const mirrored = (point: Vec): Vec => add(point, toMirror(point));
  const by = { point: mirrored, mirror };
  const flipped = (object: SceneObject): SceneObject => {
    if (canRotate(object) || traitsOf(object).linked) return transformed(object, by);
    const shift = toMirror(centreOf(boundedShapeOf(object, level).bounds));
    return transformed(object, { point: (point) => add(point, shift), mirror });
  };
  return moveOf(objects, by, mirrored, flipped);
}
