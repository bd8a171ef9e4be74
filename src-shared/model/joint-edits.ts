// Which joints belong to which objects, and how a joint is refitted when its ends are edited.
import { direction } from '../math/angle.ts';
import { round3 } from '../math/scalar.ts';
import { distance, dot, subtract, times } from '../math/vec.ts';
import { hierarchyOf } from './groups.ts';
import { anchorAt, axisOf, placeJoint, SLACK, tornBy, type PlacedJoint } from './joints.ts';
import { isJoint } from './objects/joint.ts';
import type { Joint, SceneObject } from './scene.ts';

/** Units. A smaller change is only rounding, and is not worth rewriting a joint for. */
export const ROUNDING = 0.05;

export function endIdsOf({ a, b }: Joint): string[] {
  return b === undefined ? [a] : [a, b];
}

const jointsByEnd = new WeakMap<SceneObject[], Map<string, Joint[]>>();

/** The joints that have this object as an end, in draw order. */
export function jointsOn(id: string, objects: SceneObject[]): Joint[] {
  let index = jointsByEnd.get(objects);
  if (!index) {
    jointsByEnd.set(objects, (index = new Map()));
    for (const joint of objects.filter(isJoint))
      for (const end of new Set(endIdsOf(joint))) index.set(end, [...(index.get(end) ?? []), joint]);
  }
  return index.get(id) ?? [];
}

/** The objects that these joints hold. `current` may give an object in another state than it has in the level. */
export function endsOf(
  joints: SceneObject[],
  objects: SceneObject[],
  current = (object: SceneObject): SceneObject => object,
): SceneObject[] {
  const { byId } = hierarchyOf(objects);
  const ids = new Set(joints.filter(isJoint).flatMap(endIdsOf));
  return [...ids].flatMap((id) => byId.get(id) ?? []).map((end) => current(end));
}

/**
 * What a copy of `chosen` holds, in draw order: every joint among them or from one of them to the world, whether it was
 * chosen or not, and no joint to anything that stays behind.
 */
export function withOwnJoints(chosen: SceneObject[], objects: SceneObject[]): SceneObject[] {
  const { byId } = hierarchyOf(chosen);
  return objects.filter((object) =>
    isJoint(object) ? endIdsOf(object).every((id) => byId.has(id)) : byId.has(object.stage_object_id),
  );
}

/** Units by which a wheel's spring is stretched. */
function travelOf(joint: Joint, { from, to }: PlacedJoint): number {
  return dot(subtract(from, to), direction(axisOf(joint)));
}

/** The joint with no gap between its ends. A pin stays on `a`, and a rope or a rod takes the length that it needs. */
export function closed(joint: Joint, placed: PlacedJoint, travel = 0): Joint {
  const { b, from, to } = placed;
  if (joint.kind === 'hinge') return { ...joint, anchor_b: anchorAt(b, from) };
  if (joint.kind === 'wheel')
    return { ...joint, anchor_b: anchorAt(b, subtract(from, times(direction(axisOf(joint)), travel))) };
  return tornBy(joint, placed) > ROUNDING ? { ...joint, length: round3(distance(from, to)) } : joint;
}

export interface JointState {
  joint: Joint;
  placed: PlacedJoint;
}

/** The edited joint, closed if the edit has pulled it open. A spring is left to stretch, and a rope to go slack. */
export function refitted(before: JointState, { joint, placed }: JointState): Joint {
  const gapOf = (state: JointState): number => Math.max(0, tornBy(state.joint, state.placed));
  const travel = joint.kind === 'wheel' ? travelOf(before.joint, before.placed) : 0;
  const isOpened =
    Math.abs(gapOf({ joint, placed }) - gapOf(before)) > ROUNDING ||
    (joint.kind === 'wheel' && Math.abs(travelOf(joint, placed) - travel) > ROUNDING);
  return isOpened ? closed(joint, placed, travel) : joint;
}

export function isTorn(joint: Joint, objects: SceneObject[]): boolean {
  const placed = placeJoint(joint, objects);
  return placed !== null && tornBy(joint, placed) > SLACK;
}

/** Closes each joint that only a merge has torn, as when one side pins an object that the other has moved. */
export function withMergedJointsClosed(merged: SceneObject[], sides: SceneObject[][]): SceneObject[] {
  const wasTorn = (id: string, side: SceneObject[]): boolean => {
    const joint = hierarchyOf(side).byId.get(id);
    return isJoint(joint) && isTorn(joint, side);
  };
  return merged.map((object) =>
    isJoint(object) && isTorn(object, merged) && !sides.some((side) => wasTorn(object.stage_object_id, side))
      ? closed(object, placeJoint(object, merged)!)
      : object,
  );
}
