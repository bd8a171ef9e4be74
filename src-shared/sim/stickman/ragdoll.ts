import { heading, wrapDegrees } from '../../math/angle.ts';
import { outlineArea, type Outline } from '../../math/outline.ts';
import { toLocal, toWorld, type Pose } from '../../math/pose.ts';
import { add, distance, mix, subtract, times, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { inert } from '../body-spec.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import type { RagdollCause } from '../events.ts';
import { BUILD, MASS } from './measures.ts';
import { enter } from './tick-context.ts';
import { solveRig, type JointName, type Joints, type Posture } from './rig.ts';
import type { StickmanState } from './state.ts';

/** One body of the ragdoll. Its own y axis runs from `from` to `to`. */
interface Part {
  from: JointName;
  to: JointName;
  length: number;
  /** Its share of the mass. */
  weight: number;
  /** The part that it hangs from, and the degrees that it may turn against it, clockwise when facing right. */
  hinge?: { parent: number; limits: Vec | null };
}

const LIMITS: Record<'neck' | 'elbow' | 'hip' | 'knee', Vec> = {
  neck: [-35, 40],
  elbow: [-150, 0],
  hip: [-140, 30],
  knee: [0, 145],
};

const { armBone, legBone } = BUILD;

/** A shoulder has no limit: an arm can go all the way round. */
export const PARTS: Part[] = [
  { from: 'neck', to: 'pelvis', length: BUILD.torso, weight: 0.3 },
  { from: 'head', to: 'neck', length: BUILD.head, weight: 0.1, hinge: { parent: 0, limits: LIMITS.neck } },
  { from: 'shoulder', to: 'nearElbow', length: armBone, weight: 0.06, hinge: { parent: 0, limits: null } },
  {
    from: 'nearElbow',
    to: 'nearHand',
    length: armBone,
    weight: 0.05,
    hinge: { parent: 2, limits: LIMITS.elbow },
  },
  { from: 'shoulder', to: 'farElbow', length: armBone, weight: 0.06, hinge: { parent: 0, limits: null } },
  {
    from: 'farElbow',
    to: 'farHand',
    length: armBone,
    weight: 0.05,
    hinge: { parent: 4, limits: LIMITS.elbow },
  },
  { from: 'pelvis', to: 'nearKnee', length: legBone, weight: 0.11, hinge: { parent: 0, limits: LIMITS.hip } },
  {
    from: 'nearKnee',
    to: 'nearFoot',
    length: legBone,
    weight: 0.08,
    hinge: { parent: 6, limits: LIMITS.knee },
  },
  { from: 'pelvis', to: 'farKnee', length: legBone, weight: 0.11, hinge: { parent: 0, limits: LIMITS.hip } },
  {
    from: 'farKnee',
    to: 'farFoot',
    length: legBone,
    weight: 0.08,
    hinge: { parent: 8, limits: LIMITS.knee },
  },
];

const HEAD = 1;

/** Angular damping, per second. Without it the limbs would swing long after he has stopped. */
const SPIN_DAMPING = 2.5;

/** kg·m/s at the head, so that he falls over and does not fold straight down. */
const TIP = 1.2;

export interface Blow {
  point: Vec;
  /** kg·m/s. */
  momentum: Vec;
}

function outlineOf({ from, length }: Part): Outline {
  if (from === 'head') return { type: 'circle', radius: BUILD.head };
  return { type: 'box', size: [BUILD.limbRadius * 2, length] };
}

function poseOf({ from, to }: Part, joints: Joints): Pose {
  return {
    position: from === 'head' ? joints.head : mix(joints[from], joints[to], 0.5),
    rotation: wrapDegrees(heading(subtract(joints[to], joints[from])) - 90),
  };
}

export function bodiesOf({ ragdoll }: StickmanState): number[] {
  return ragdoll ? PARTS.map((_, part) => ragdoll.first + part) : [];
}

/** Spreads a blow over the ragdoll, conserving its momentum. The nearest parts take the most, which spins him. */
export function jolt({ physics }: SimContext, man: StickmanState, { point, momentum }: Blow): void {
  const bodies = bodiesOf(man);
  const shares = bodies.map((body) => Math.max(0.3, 1.5 - distance(physics.position(body), point) / 90));
  const mean = shares.reduce((sum, share, part) => sum + share * PARTS[part]!.weight, 0);
  bodies.forEach((body, part) => {
    const change = times(momentum, (UNITS_PER_METRE * shares[part]!) / (mean * MASS));
    physics.setVelocity(body, add(physics.linearVelocity(body), change));
  });
}

/** Turns him into a ragdoll: jointed engine bodies with his current pose and velocity. */
export function goLimp(sim: SimContext, man: StickmanState, cause: RagdollCause, blow?: Blow): void {
  const { physics } = sim;
  const joints = solveRig(man.posture, man.facing);
  const first = sim.state.bodies.length;
  for (const part of PARTS) {
    const outline = outlineOf(part);
    const pose = poseOf(part, joints);
    const density = (MASS * part.weight * UNITS_PER_METRE * UNITS_PER_METRE) / outlineArea(outline);
    const body = sim.add({
      ...inert(density, 0.7, 0),
      ...pose,
      id: man.id,
      kind: 'limb',
      limb: part.to,
      outline,
      motion: 'moving',
      layer: 'stickmen',
      collidesWith: ['terrain', 'props', 'birds'],
    });
    physics.setVelocity(body, man.velocity);
    physics.setDamping(body, 0, SPIN_DAMPING);
    if (!part.hinge) continue;
    const { parent, limits } = part.hinge;
    const pivot = joints[part.from === 'head' ? 'neck' : part.from];
    physics.hinge(
      { body: first + parent, anchor: toLocal(poseOf(PARTS[parent]!, joints), pivot) },
      { body, anchor: toLocal(pose, pivot) },
      limits && (man.facing > 0 ? limits : [-limits[1], -limits[0]]),
    );
  }
  enter(sim, man, 'ragdoll');
  man.ragdoll = { first, stillTicks: 0 };
  man.turn = man.facing;
  man.footing =
    man.landing =
    man.flinch =
    man.perch =
    man.handPose =
    man.lying =
    man.leapTo =
    man.obstacle =
      null;
  man.speed = man.crouch = 0;
  for (const queued of man.queue) queued.nearest = null;
  jolt(sim, man, blow ?? { point: joints.head, momentum: [TIP * man.facing, 0] });
  sim.emit(man.id, { type: 'ragdoll', cause });
}

/** Reads the engine's bodies back as a posture. The joint limits keep it one that the rig can reproduce. */
export function limpPosture({ physics }: SimContext, man: StickmanState): Posture {
  const poses = bodiesOf(man).map((body) => physics.pose(body));
  const end = (part: number): Vec => toWorld(poses[part]!, [0, PARTS[part]!.length / 2]);
  const lean = poses[0]!.rotation;
  return {
    pelvis: end(0),
    lean,
    nod: wrapDegrees(poses[HEAD]!.rotation - lean),
    hands: [end(3), end(5)],
    feet: [end(7), end(9)],
  };
}

export function removeRagdoll(sim: SimContext, man: StickmanState): void {
  for (const body of bodiesOf(man)) sim.remove(body, 'spent');
  man.ragdoll = null;
}
