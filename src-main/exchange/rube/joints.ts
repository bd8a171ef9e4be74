import { heading, rotate, toDegrees, wrapDegrees } from '../../../src-shared/math/angle.ts';
import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { toLocal, toWorld } from '../../../src-shared/math/pose.ts';
import { clamp, round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { distance, dot, subtract, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { anchorAt, type JointEnd } from '../../../src-shared/model/joints.ts';
import { createJoint } from '../../../src-shared/model/objects/joint.ts';
import type { Joint, JointKind } from '../../../src-shared/model/scene.ts';
import { UNITS_PER_METRE } from '../../../src-shared/sim/constants.ts';
import { designersOf, type Builder } from './builder.ts';
import type { Frame } from './frame.ts';
import { OWN } from './names.ts';
import type { Notes } from './notes.ts';
import type { Body, Entry, RubeJoint } from './parse.ts';
import type { Part } from './parts.ts';
import { giveAt, massOfAll, type Weights } from './springs.ts';

/** The limits of a scene's schema. */
const LIMITS = { speed: 3600, strength: 1e9, slackest: 0.001, frequency: 60, damping: 100 };

const KINDS = new Map<string, JointKind>([
  ['revolute', 'hinge'],
  ['prismatic', 'slider'],
  ['distance', 'rod'],
  ['rope', 'rope'],
  ['wheel', 'wheel'],
  ['weld', 'weld'],
]);

/** Whether a joint has a counterpart, and an end that it can move. */
export function isCarried({ entry, ends }: RubeJoint): boolean {
  return KINDS.has(entry.text('type')) && ends[0] !== ends[1] && ends.some(({ type }) => type === 'dynamic');
}

export interface JointSetting {
  builder: Builder;
  frame: Frame;
  notes: Notes;
  joints: RubeJoint[];
  ends: Map<Body, Map<Part, JointEnd>>;
}

/** A body's prop that is nearest to a point. Null for a body that has none, which is the world. */
function endAt(ends: Map<Part, JointEnd>, point: Vec): JointEnd | null {
  const gapTo = (part: Part): number =>
    distance(toWorld(part, nearestOnOutline(part.outline, toLocal(part, point))), point);
  const [nearest] = [...ends.keys()].sort((a, b) => gapTo(a) - gapTo(b));
  return nearest ? ends.get(nearest)! : null;
}

/** The spring of a wheel or a distance joint that is as stiff as the file's. With no frequency, a wheel slides freely. */
function springOf(
  joint: RubeJoint,
  points: [Vec, Vec],
  line: Vec,
  { joints, ends }: JointSetting,
): Pick<Joint, 'frequency' | 'damping'> {
  const {
    entry,
    ends: [first],
  } = joint;
  const isWheel = ({ entry: other }: RubeJoint): boolean => other.text('type') === 'wheel';
  const [frequency, ratio] = (
    isWheel(joint) ? ['springFrequency', 'springDampingRatio'] : ['frequency', 'dampingRatio']
  ).map((key) => entry.number(key));
  if (frequency === 0) return { frequency: LIMITS.slackest, damping: 0 };
  const weightsOf = (body: Body): Weights => (body.type === 'dynamic' ? [...ends.get(body)!.keys()] : []);
  const [a, b] = [weightsOf(first), weightsOf(joint.ends[1])];
  const wheels = joints.filter((other) => isWheel(other) && other.ends[0] === first).length;
  const [massA, massB] = [massOfAll(a), massOfAll(b)];
  const sprung =
    massA === 0 || massB === 0
      ? massA + massB
      : isWheel(joint)
        ? massA / wheels
        : (massA * massB) / (massA + massB);
  const factor = 1 / Math.sqrt(sprung * (giveAt(a, points[0], line) + giveAt(b, points[1], line)));
  return {
    frequency: clamp(round3(frequency! * factor), LIMITS.slackest, LIMITS.frequency),
    damping: clamp(round3(ratio! * factor), 0, LIMITS.damping),
  };
}

/** `convert` turns the file's radians or metres into the joint's own measure, and `now` is where it stands. */
function driveOf(
  entry: Entry,
  convert: (value: number) => number,
  now: number,
  strength: number,
): Pick<Joint, 'limits' | 'motor'> {
  const limits = ['lowerLimit', 'upperLimit']
    .map((key) => convert(entry.number(key)) - now)
    .sort((a, b) => a - b);
  return {
    limits: entry.flag('enableLimit') ? roundPair(limits as Vec) : undefined,
    motor: entry.flag('enableMotor')
      ? {
          speed: clamp(round3(convert(entry.number('motorSpeed'))), -LIMITS.speed, LIMITS.speed),
          strength: clamp(Number(strength.toPrecision(6)), 0, LIMITS.strength),
        }
      : undefined,
  };
}

/** `sign` is 1 where Topple's `a` is the file's B, and -1 where the ends are the other way round. */
function settingsOf(
  joint: RubeJoint,
  points: [Vec, Vec],
  sign: number,
  setting: JointSetting,
): Partial<Joint> {
  const { entry, ends } = joint;
  const { frame, notes } = setting;
  const [poseA, poseB] = [frame.poseOf(ends[0]), frame.poseOf(ends[1])];
  const axis = withLength(rotate(frame.vector(entry.vector('localAxisA')), poseA.rotation), 1);
  // Masses stay in kg, so a force grows with the scale, and a torque with its square.
  const growth = frame.scale / UNITS_PER_METRE;
  const [force, torque] = [
    entry.number('maxMotorForce') * growth,
    entry.number('maxMotorTorque') * growth ** 2,
  ];
  const degrees = (radians: number): number => toDegrees(0 - radians) * sign;
  const units = (key: string): number => Math.max(0, round3(entry.number(key) * frame.scale));
  switch (entry.text('type')) {
    case 'revolute': {
      const turn = (poseB.rotation - poseA.rotation) * sign - degrees(entry.number('refAngle'));
      const middle = degrees((entry.number('lowerLimit') + entry.number('upperLimit')) / 2);
      return driveOf(entry, degrees, middle + wrapDegrees(turn - middle), torque);
    }
    case 'prismatic': {
      const travel = dot(subtract(points[1], points[0]), axis) * sign;
      return {
        axis: round3(heading(axis)),
        ...driveOf(entry, (metres) => metres * frame.scale * sign, travel, force),
      };
    }
    case 'wheel':
      return {
        axis: round3(heading(axis)),
        ...springOf(joint, points, axis, setting),
        motor: driveOf(entry, degrees, 0, torque).motor,
      };
    case 'rope':
      return { length: units('maxLength') };
    case 'distance': {
      const line = withLength(subtract(points[1], points[0]), 1);
      return {
        length: units('length'),
        ...(entry.number('frequency') > 0 && { kind: 'spring', ...springOf(joint, points, line, setting) }),
      };
    }
    default:
      if (entry.number('frequency') > 0) notes.add('A weld is rigid, so the springiness is lost in', joint);
      return {};
  }
}

export function addJoint(joint: RubeJoint, setting: JointSetting): void {
  const { entry, ends } = joint;
  const { builder, frame } = setting;
  const points: [Vec, Vec] = [
    frame.pointOf(ends[0], entry.vector('anchorA')),
    frame.pointOf(ends[1], entry.vector('anchorB')),
  ];
  // Box2D measures B against A, and Topple `a` against `b`. Only `b` can be the world.
  const [own, other] = ends[1].type === 'static' ? ([0, 1] as const) : ([1, 0] as const);
  const [a, b] = [own, other].map((end) => endAt(setting.ends.get(ends[end])!, points[end]));
  const properties = entry.properties();
  const [name, breaksAt] = [entry.text('name'), properties[OWN.breaksAt]];
  const { motor } = builder.add({
    ...createJoint(builder.newId('joint', properties), KINDS.get(entry.text('type'))!, {
      a: a!.stage_object_id,
    }),
    name: name === '' || name === properties[OWN.id] ? undefined : name,
    b: b?.stage_object_id,
    anchor_a: anchorAt(a!, points[own]),
    anchor_b: anchorAt(b ?? null, points[other]),
    collide: entry.flag('collideConnected') || undefined,
    breaks_at: typeof breaksAt === 'number' && breaksAt > 0 ? breaksAt : undefined,
    cuttable: properties[OWN.cuttable] === true || undefined,
    properties: designersOf(properties),
    ...settingsOf(joint, points, own === 1 ? 1 : -1, setting),
  });
  if (Math.abs(motor?.speed ?? 0) === LIMITS.speed)
    setting.notes.add('A motor is slowed to the fastest that Topple has, in', joint);
}
