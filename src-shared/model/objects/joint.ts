import { direction, heading, wrapDegrees } from '../../math/angle.ts';
import { round3 } from '../../math/scalar.ts';
import { distance, length, mix, subtract, times, type Vec } from '../../math/vec.ts';
import { hierarchyOf } from '../groups.ts';
import {
  anchorInWorld,
  axisOf,
  isJointEnd,
  JOINT_KEYS,
  jointValue,
  jointWarnings,
  keepJoint,
  placeJoint,
  spansTwoPoints,
} from '../joints.ts';
import type { Joint, JointKind, SceneObject } from '../scene.ts';
import { traits, type ObjectDefinition, type PlacedShape, type Transform } from './definition.ts';
import { storable } from './placement.ts';

/** Units across a pin, and across the strip along a rope within which it is picked. */
export const JOINT_WIDTH = 16;

export const JOINT_LABELS: Record<JointKind, string> = {
  hinge: 'Hinge',
  slider: 'Slider',
  rope: 'Rope',
  rod: 'Rod',
  spring: 'Spring',
  wheel: 'Wheel joint',
  weld: 'Weld',
};

export function isJoint(object: SceneObject | undefined): object is Joint {
  return object?.type === 'joint';
}

export function createJoint(id: string, kind: JointKind, keys: Partial<Joint> & Pick<Joint, 'a'>): Joint {
  return { type: 'joint', stage_object_id: id, kind, ...keys };
}

/** `after` is `before` with some objects moved by a run. Rewrites its joints so that they act as they did. */
export function withJointsKept(before: SceneObject[], after: SceneObject[]): SceneObject[] {
  return after.map((object) => (isJoint(object) ? keepJoint(object, before, after) : object));
}

/** Where a joint that lacks an end is shown: at whichever anchor can still be found. */
function lastKnownPoint({ a, b, anchor_a, anchor_b }: Joint, objects: SceneObject[]): Vec {
  const { byId } = hierarchyOf(objects);
  const [first, second] = [byId.get(a), byId.get(b ?? '')];
  if (isJointEnd(first)) return anchorInWorld(first, anchor_a);
  return isJointEnd(second) ? anchorInWorld(second, anchor_b) : (anchor_b ?? [0, 0]);
}

function shapeOfJoint(joint: Joint, objects: SceneObject[]): PlacedShape {
  const placed = placeJoint(joint, objects);
  return placed ? shapeBetween(joint.kind, placed) : discAt(lastKnownPoint(joint, objects));
}

export function discAt(position: Vec): PlacedShape {
  return { position, rotation: 0, outline: { type: 'circle', radius: JOINT_WIDTH / 2 } };
}

/** A strip whose x axis runs from the first anchor to the second, or a disc at the first. */
export function shapeBetween(kind: JointKind, { from, to }: { from: Vec; to: Vec }): PlacedShape {
  if (!spansTwoPoints(kind)) return discAt(from);
  return {
    position: mix(from, to, 0.5),
    rotation: heading(subtract(to, from)),
    outline: { type: 'box', size: [distance(from, to), JOINT_WIDTH] },
  };
}

/** Anchors on objects go with those objects. This changes the keys that are given in the world's frame. */
function transformJoint(joint: Joint, by: Transform): Joint {
  const changed = { ...joint };
  const { anchor_b: pin, limits, motor, kind } = joint;
  if (joint.b === undefined && (pin || spansTwoPoints(kind)))
    changed.anchor_b = storable(by.point(pin ?? [0, 0]));
  if (by.turn === undefined && by.mirror === undefined && !by.stretch) return changed;

  if (JOINT_KEYS[kind].includes('axis')) {
    const axis = subtract(by.point(direction(axisOf(joint))), by.point([0, 0]));
    changed.axis = round3(wrapDegrees(heading(axis)));
    if (kind === 'slider' && limits) changed.limits = storable(times(limits, length(axis)));
  }
  if (by.stretch && joint.length !== undefined) {
    const [x, y] = by.stretch.factors;
    changed.length = round3(joint.length * Math.sqrt(Math.abs(x * y)));
  }
  if (by.mirror !== undefined && kind !== 'slider') {
    if (limits) changed.limits = storable([-limits[1], -limits[0]]);
    if (motor) changed.motor = { ...motor, speed: round3(-motor.speed) };
  }
  return changed;
}

export const JOINT: ObjectDefinition<Joint> = {
  traits: traits('linked'),
  create: (id, at) => createJoint(id, 'hinge', { a: 'prop', anchor_b: at }),
  label: ({ kind }) => JOINT_LABELS[kind],
  shape: (joint, { scene }) => shapeOfJoint(joint, scene.objects),
  transform: transformJoint,
  targetKinds: (joint) => (jointValue(joint, 'motor') ? ['joint', 'drive', 'reversible'] : ['joint']),
  references: (joint) =>
    (['a', 'b'] as const).map((key) => ({
      path: [key],
      id: joint[key],
      accepts: 'joint_end',
      onMissing: 'delete',
      noun: 'joint',
    })),
  warnings: jointWarnings,
  exported: {
    layer: 'joints',
    settings: (joint) => ({
      kind: joint.kind,
      a: joint.a,
      b: joint.b,
      anchor_a: joint.anchor_a?.join(','),
      anchor_b: joint.anchor_b?.join(','),
      axis: joint.axis,
      length: joint.length,
      limits: joint.limits?.join(','),
      motor: joint.motor && JSON.stringify(joint.motor),
      frequency: joint.frequency,
      damping: joint.damping,
      cuttable: joint.cuttable,
      breaks_at: joint.breaks_at,
      collide: joint.collide,
    }),
  },
};
