import { direction, wrapDegrees } from '../math/angle.ts';
import { toLocal, toWorld, type Pose } from '../math/pose.ts';
import { round3, roundPair } from '../math/scalar.ts';
import { cross, distance, dot, subtract, timesEach, type Vec } from '../math/vec.ts';
import { hierarchyOf } from './groups.ts';
import { sameData } from './json.ts';
import type { Fault } from './objects/definition.ts';
import { isPig } from './objects/pig.ts';
import { isMover, isProp } from './objects/prop.ts';
import type { Joint, JointKind, Pig, Prop, SceneObject } from './scene.ts';

export const JOINT_KINDS: JointKind[] = ['hinge', 'slider', 'rope', 'rod', 'spring', 'wheel', 'weld'];

export type JointKey = 'axis' | 'length' | 'limits' | 'motor' | 'frequency' | 'damping' | 'cuttable';

/** The keys that each kind reads, besides those of every joint. Any others are kept, and do nothing. */
export const JOINT_KEYS: Record<JointKind, JointKey[]> = {
  hinge: ['limits', 'motor'],
  slider: ['axis', 'limits', 'motor'],
  rope: ['length', 'cuttable'],
  rod: ['length'],
  spring: ['length', 'frequency', 'damping'],
  wheel: ['axis', 'frequency', 'damping', 'motor'],
  weld: [],
};

/** The values of keys that are left out. Changing one changes how saved levels play. */
export function jointDefaults(kind: JointKind): { axis: number; frequency: number; damping: number } {
  return kind === 'wheel'
    ? { axis: 90, frequency: 4, damping: 0.7 }
    : { axis: 0, frequency: 2, damping: 0.2 };
}

/** The key's value, if the joint's kind reads it. */
export function jointValue<Key extends JointKey>(joint: Joint, key: Key): Joint[Key] | undefined {
  return JOINT_KEYS[joint.kind].includes(key) ? joint[key] : undefined;
}

/** A rope, a rod and a spring span two points. The other kinds lie at one. */
export function spansTwoPoints(kind: JointKind): boolean {
  return JOINT_KEYS[kind].includes('length');
}

export type JointEnd = Prop | Pig;

export function isJointEnd(object: SceneObject | undefined): object is JointEnd {
  return isProp(object) || isPig(object);
}

/** A joint's ends, and where it is fixed to them in the world. `b` is null for a joint that is pinned to the world. */
export interface PlacedJoint {
  a: JointEnd;
  b: JointEnd | null;
  from: Vec;
  to: Vec;
}

export function anchorInWorld(end: JointEnd, anchor: Vec = [0, 0]): Vec {
  return toWorld(end, timesEach(anchor, end.scale));
}

/** The anchor that fixes a joint to this point of the world, as a file holds it. A null `end` is the world. */
export function anchorAt(end: JointEnd | null, point: Vec): Vec {
  return roundPair(end ? timesEach(toLocal(end, point), [1 / end.scale[0], 1 / end.scale[1]]) : point);
}

/** Null if an end is missing, is no prop or pig, or is the other end too. */
export function placeJoint(joint: Joint, objects: SceneObject[]): PlacedJoint | null {
  const { byId } = hierarchyOf(objects);
  const [a, b] = [byId.get(joint.a), joint.b === undefined ? null : byId.get(joint.b)];
  if (!isJointEnd(a) || (b !== null && !isJointEnd(b)) || a === b) return null;
  const from = anchorInWorld(a, joint.anchor_a);
  // A slider and a weld hold their ends as they are placed, so their second anchor says nothing.
  if (joint.kind === 'slider' || joint.kind === 'weld') return { a, b, from, to: from };
  if (b) return { a, b, from, to: anchorInWorld(b, joint.anchor_b) };
  return { a, b, from, to: joint.anchor_b ?? (spansTwoPoints(joint.kind) ? [0, 0] : from) };
}

export function axisOf(joint: Joint): number {
  return joint.axis ?? jointDefaults(joint.kind).axis;
}

export function lengthOf(joint: Joint, { from, to }: PlacedJoint): number {
  return joint.length ?? distance(from, to);
}

/** Units by which a joint may be out of true before it is warned of. A settled joint is stretched by less. */
export const SLACK = 4;

/** Units by which the ends must move at once to meet the joint. */
export function tornBy(joint: Joint, placed: PlacedJoint): number {
  const { from, to } = placed;
  if (joint.kind === 'spring') return 0;
  if (joint.kind === 'wheel') return Math.abs(cross(subtract(from, to), direction(axisOf(joint))));
  const excess = distance(from, to) - (spansTwoPoints(joint.kind) ? lengthOf(joint, placed) : 0);
  return joint.kind === 'rod' ? Math.abs(excess) : excess;
}

function limitWarning([min, max]: Vec): string | null {
  if (min > max) return `The limits are reversed, so they are read as ${max} to ${min}.`;
  return min > SLACK || max < -SLACK ? 'The joint starts outside its limits, and will jump into them.' : null;
}

/** Whether one end is a mover, and the other a prop that no force can move. */
function leavesBehind({ a, b }: PlacedJoint): boolean {
  const isFirm = (end: JointEnd): boolean => isProp(end) && ['fixed', 'kinematic'].includes(end.roles.motion);
  return b !== null && [a, b].every(isFirm) && [a, b].some(isMover);
}

export function jointWarnings(joint: Joint, objects: SceneObject[]): Fault[] {
  if (joint.a === joint.b)
    return [{ at: ['b'], message: 'The joint joins an object to itself, so it does nothing.' }];
  const faults: Fault[] = [];
  const limits = jointValue(joint, 'limits');
  const ofLimits = limits && limitWarning(limits);
  if (ofLimits) faults.push({ at: ['limits'], message: ofLimits });
  const placed = placeJoint(joint, objects);
  if (placed && !spansTwoPoints(joint.kind) && leavesBehind(placed))
    faults.push({
      at: [],
      message: 'The joint does nothing. A mover takes along only a prop whose motion is Moving.',
    });
  const gap = placed ? tornBy(joint, placed) : 0;
  if (gap > SLACK) {
    const message = `The joint starts torn apart by ${Math.round(gap)} units, and will jerk its ends together.`;
    faults.push({ at: [spansTwoPoints(joint.kind) ? 'length' : 'anchor_b'], message });
  }
  return faults;
}

export const WORLD_FRAME: Pose = { position: [0, 0], rotation: 0 };

/** Degrees by which `a` has turned against `b`, within half a turn of the middle of the limits. */
function turnBetween(before: PlacedJoint, after: PlacedJoint, [min, max]: Vec): number {
  const angleOf = ({ a, b }: PlacedJoint): number => a.rotation - (b?.rotation ?? 0);
  const middle = (min + max) / 2;
  return middle + wrapDegrees(angleOf(after) - angleOf(before) - middle);
}

/**
 * The same joint in a level whose objects a run has moved. A length, an axis and limits are measured from the placed
 * poses, so they are rewritten. Otherwise a spring would sag further at each Settle.
 */
export function keepJoint(joint: Joint, objectsBefore: SceneObject[], objectsAfter: SceneObject[]): Joint {
  const [before, after] = [placeJoint(joint, objectsBefore), placeJoint(joint, objectsAfter)];
  if (!before || !after || (before.a === after.a && before.b === after.b)) return joint;
  const kept = { ...joint };
  if (spansTwoPoints(joint.kind)) kept.length ??= round3(lengthOf(joint, before));
  if (!before.b && (joint.kind === 'hinge' || joint.kind === 'wheel')) kept.anchor_b ??= roundPair(before.to);

  const [frameBefore, frameAfter] = [before.b ?? WORLD_FRAME, after.b ?? WORLD_FRAME];
  const turn = frameAfter.rotation - frameBefore.rotation;
  if (JOINT_KEYS[joint.kind].includes('axis') && turn !== 0)
    kept.axis = round3(wrapDegrees(axisOf(joint) + turn));

  const limits = jointValue(joint, 'limits');
  if (limits) {
    const slide = subtract(toLocal(frameAfter, after.from), toLocal(frameBefore, before.from));
    const travel =
      joint.kind === 'hinge'
        ? turnBetween(before, after, limits)
        : dot(slide, direction(axisOf(joint) - frameBefore.rotation));
    kept.limits = roundPair([limits[0] - travel, limits[1] - travel]);
  }
  return sameData(kept, joint) ? joint : kept;
}
