import { reachOf } from '../../math/outline.ts';
import { length } from '../../math/vec.ts';
import { canMove, massOf, type BodySpec } from '../body-spec.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { groupsOf } from './groups.ts';
import type { JointSpec } from './spec.ts';

/** A motor with no strength can lift what it is joined to and this many kg more, this many times over. */
const USUAL_MOTOR = { cargo: 10, margin: 3 };

/** m/s². A fixed figure, so that a motor is as strong in a level with no gravity. */
const USUAL_GRAVITY = 12;

interface Heft {
  /** kg. Infinite for what cannot be moved. */
  mass: number;
  /** Units from the origin of any part to the farthest point of any other, at most. */
  reach: number;
}

const IMMOVABLE: Heft = { mass: Infinity, reach: 0 };

/** Each body's mass and reach, counting all that the given joints attach to it. Attached bodies share one `Heft`. */
function heftsOf(bodies: Map<string, BodySpec>, joints: JointSpec[]): (id: string | null) => Heft {
  const movable = (id: string | null): id is string => id !== null && canMove(bodies.get(id)!);
  const hefts = new Map<string, Heft>();
  const links = joints.flatMap(({ a, b }): [string, string][] => (movable(a) && movable(b) ? [[a, b]] : []));
  const heftOf = (ids: string[]): Heft => {
    const parts = ids.map((id) => bodies.get(id)!);
    const [x, y] = parts[0]!.position;
    return {
      mass: parts.reduce((sum, part) => sum + massOf(part), 0),
      reach: parts.reduce(
        (most, { position, outline }) =>
          Math.max(most, length([position[0] - x, position[1] - y]) + reachOf(outline)),
        0,
      ),
    };
  };
  for (const group of groupsOf(links)) {
    const heft = heftOf(group);
    for (const id of group) hefts.set(id, heft);
  }
  return (id) => {
    if (!movable(id)) return IMMOVABLE;
    if (!hefts.has(id)) hefts.set(id, heftOf([id]));
    return hefts.get(id)!;
  };
}

function finite(...masses: number[]): number {
  return masses.find(Number.isFinite) ?? 1;
}

/**
 * Drops the joints whose ends take no part in the run, and works out what depends on the masses that are joined. That
 * is done once, from the level as placed, so that holding some bodies still for a check does not retune a spring.
 */
export function withLoads(all: JointSpec[], specs: BodySpec[]): JointSpec[] {
  if (all.length === 0) return all;
  const bodies = new Map(specs.map((spec) => [spec.id, spec]));
  const joints = all.filter(({ a, b }) => bodies.has(a) && (b === null || bodies.has(b)));
  const rigid = heftsOf(
    bodies,
    joints.filter(({ kind }) => kind === 'weld'),
  );
  const whole = heftsOf(bodies, joints);
  const isRound = (id: string | null): boolean => id !== null && bodies.get(id)!.outline.type === 'circle';
  const isWheelB = ({ kind, a, b }: JointSpec): boolean => kind === 'wheel' && isRound(b) && !isRound(a);
  const endsOf = (joint: JointSpec): [wheel: string | null, chassis: string | null] =>
    isWheelB(joint) ? [joint.b, joint.a] : [joint.a, joint.b];
  const wheelsOn = new Map<Heft, number>();
  for (const joint of joints.filter(({ kind }) => kind === 'wheel')) {
    const key = rigid(endsOf(joint)[1]);
    wheelsOn.set(key, (wheelsOn.get(key) ?? 0) + 1);
  }

  const sprungMassOf = (joint: JointSpec): number => {
    if (joint.kind === 'spring') return finite(1 / (1 / rigid(joint.a).mass + 1 / rigid(joint.b).mass));
    if (joint.kind !== 'wheel') return 0;
    const [wheel, chassis] = endsOf(joint);
    return finite(rigid(chassis).mass / wheelsOn.get(rigid(chassis))!, rigid(wheel).mass);
  };
  const usualStrengthOf = (joint: JointSpec): number => {
    const turned =
      joint.kind === 'wheel' ? endsOf(joint)[0] : canMove(bodies.get(joint.a)!) ? joint.a : joint.b;
    const weight = (finite(whole(turned).mass) + USUAL_MOTOR.cargo) * USUAL_GRAVITY * USUAL_MOTOR.margin;
    const offCentre = length(turned === joint.a ? joint.anchorA : joint.anchorB);
    return joint.kind === 'slider' ? weight : (weight * (rigid(turned).reach + offCentre)) / UNITS_PER_METRE;
  };
  return joints.map((joint) => ({
    ...joint,
    wheelIsB: isWheelB(joint),
    sprungMass: sprungMassOf(joint),
    usualStrength: joint.motor ? usualStrengthOf(joint) : 0,
  }));
}
