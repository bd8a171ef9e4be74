import { toLocal, toWorld, type Pose } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import {
  axisOf,
  jointDefaults,
  jointValue,
  JOINT_KEYS,
  lengthOf,
  placeJoint,
  spansTwoPoints,
  WORLD_FRAME,
} from '../../model/joints.ts';
import type { Joint, JointKind, SceneObject } from '../../model/scene.ts';

export interface MotorSpec {
  /** Degrees a second, or for a slider units a second. */
  speed: number;
  /** N·m, or for a slider N. Null leaves it to `withLoads`. */
  strength: number | null;
  startsOff: boolean;
}

/** A joint in the frames of its two ends, so that it stays true wherever they are put. */
export interface JointSpec {
  id: string;
  kind: JointKind;
  a: string;
  /** Null is the world. */
  b: string | null;
  /** In each end's frame, after its scale. */
  anchorA: Vec;
  anchorB: Vec;
  /** Degrees by which `a` is turned against `b` as placed. */
  angle: number;
  /** Degrees, in the frame of `b`. */
  axis: number;
  length: number;
  /** The lesser first. */
  limits: Vec | null;
  motor: MotorSpec | null;
  frequency: number;
  damping: number;
  /** Newtons. */
  breaksAt: number | null;
  cuttable: boolean;
  collide: boolean;
  /** The kg that a spring is tuned to, and the strength of a motor that names none. See `withLoads`. */
  sprungMass: number;
  usualStrength: number;
  /** A wheel joint's wheel is `a`, unless only `b` is round. */
  wheelIsB: boolean;
}

/** Null for a joint that lacks an end, which takes no part in a run. Keys that its kind does not read are zero. */
export function jointSpecOf(joint: Joint, objects: SceneObject[]): JointSpec | null {
  const placed = placeJoint(joint, objects);
  if (!placed) return null;
  const { kind } = joint;
  const frame = placed.b ?? WORLD_FRAME;
  const [limits, motor] = [jointValue(joint, 'limits'), jointValue(joint, 'motor')];
  const springs = JOINT_KEYS[kind].includes('frequency');
  return {
    id: joint.stage_object_id,
    kind,
    a: joint.a,
    b: joint.b ?? null,
    anchorA: toLocal(placed.a, placed.from),
    anchorB: toLocal(frame, placed.to),
    angle: placed.a.rotation - frame.rotation,
    axis: JOINT_KEYS[kind].includes('axis') ? axisOf(joint) - frame.rotation : 0,
    length: spansTwoPoints(kind) ? lengthOf(joint, placed) : 0,
    limits: limits ? [Math.min(...limits), Math.max(...limits)] : null,
    motor: motor
      ? { speed: motor.speed, strength: motor.strength ?? null, startsOff: motor.starts_off ?? false }
      : null,
    frequency: springs ? (joint.frequency ?? jointDefaults(kind).frequency) : 0,
    damping: springs ? (joint.damping ?? jointDefaults(kind).damping) : 0,
    breaksAt: joint.breaks_at ?? null,
    cuttable: jointValue(joint, 'cuttable') ?? false,
    collide: joint.collide ?? false,
    sprungMass: 0,
    usualStrength: 0,
    wheelIsB: false,
  };
}

/** Where a joint is fixed to its ends when they have these poses. `b` is null for the world. */
export function jointEnds({ anchorA, anchorB }: JointSpec, a: Pose, b: Pose | null): { from: Vec; to: Vec } {
  return { from: toWorld(a, anchorA), to: b ? toWorld(b, anchorB) : anchorB };
}
