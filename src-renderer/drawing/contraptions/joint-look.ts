import { direction } from '../../../src-shared/math/angle.ts';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { ropePoints } from '../../../src-shared/math/rope.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { dot, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import {
  axisOf,
  placeJoint,
  spansTwoPoints,
  WORLD_FRAME,
  type JointEnd,
} from '../../../src-shared/model/joints.ts';
import type { LevelView } from '../../../src-shared/model/objects/definition.ts';
import { actorOf } from '../../../src-shared/model/objects/index.ts';
import type { Joint } from '../../../src-shared/model/scene.ts';
import { jointEnds, jointSpecOf, type JointSpec } from '../../../src-shared/sim/joints/spec.ts';

/** A bolt's radius is this share of the thinner end, within limits in units, so that a chain's pins fit its links. */
const BOLT = { share: 0.3, least: 3, most: 9 };

/** Units. */
export const STRUT = { least: 22, most: 70 };

/** What stays the same about a joint's picture throughout a run. */
export interface JointStyle {
  spec: JointSpec;
  boltRadius: number;
  /** The end that a hub or a gear turns with. */
  rotor: 'a' | 'b';
  /** Units along the axis from a wheel's resting place to where its strut is mounted. */
  strut: number;
}

/** All that is needed to draw a joint at one instant. It is in the world's frame. */
export interface JointLook extends JointStyle {
  a: Pose;
  b: Pose;
  from: Vec;
  to: Vec;
  gravity: Vec;
  isRunning: boolean;
}

/** Null for a joint that lacks an end. */
export function jointStyleOf(joint: Joint, level: LevelView): JointStyle | null {
  const placed = placeJoint(joint, level.scene.objects);
  const spec = jointSpecOf(joint, level.scene.objects);
  if (!placed || !spec) return null;
  const { a, b, from } = placed;
  const thickness = (end: JointEnd | null): number =>
    end ? Math.min(...outlineSize(boundedShapeOf(end, level).outline)) : Infinity;
  const isRound = (end: JointEnd): boolean => boundedShapeOf(end, level).outline.type === 'circle';
  const turnsB = b && (joint.kind === 'wheel' ? isRound(b) && !isRound(a) : actorOf(a)?.motion === 'fixed');
  const chassis = turnsB ? a : b;
  const rise = chassis ? dot(subtract(chassis.position, from), direction(axisOf(joint))) : 0;
  return {
    spec,
    boltRadius: clamp(Math.min(thickness(a), thickness(b)) * BOLT.share, BOLT.least, BOLT.most),
    rotor: turnsB ? 'b' : 'a',
    strut: (rise > 1 ? 1 : -1) * clamp(Math.abs(rise), STRUT.least, STRUT.most),
  };
}

/** `b` is null for the world. */
export function jointLookAt(
  style: JointStyle,
  a: Pose,
  b: Pose | null,
  gravity: Vec,
  isRunning: boolean,
): JointLook {
  return { ...style, ...jointEnds(style.spec, a, b), a, b: b ?? WORLD_FRAME, gravity, isRunning };
}

/** The line along which a joint is drawn, from `a` to `b`. A joint that lies at one point has only that point. */
export function lineOfJoint({ spec, from, to, gravity }: JointLook): Vec[] {
  if (spec.kind === 'rope') return ropePoints(from, to, spec.length, gravity);
  return spansTwoPoints(spec.kind) ? [from, to] : [from];
}
