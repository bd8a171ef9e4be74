import type { Pose } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import type { ActionFailure } from '../events.ts';
import { stickmanOwner, type ContactOwner } from '../contact-owners.ts';
import { BUILD } from './measures.ts';
import {
  eachLimb,
  HANGING,
  solveRig,
  standingPosture,
  type Joints,
  type Pair,
  type Posture,
  type Side,
} from './rig.ts';
import type { ActionSpec, SpotSpec, StickmanSpec } from './spec.ts';

export type Mode = 'ground' | 'air' | 'ragdoll' | 'rising' | 'gone';

/** An action in a queue, and how far it has got. */
export interface QueuedAction {
  action: ActionSpec;
  /** Its index in the authored queue, or says that a rule or a direct order added it. */
  source: number | 'rule' | 'order';
  ticks: number;
  /** True once a jump has left the ground. */
  leapt: boolean;
  /** The nearest that he has been to its target, and for how many ticks he has got no nearer. */
  nearest: number | null;
  stalled: number;
  /** The ticks that it has spent on or against a running mover, which do not count as stalled. */
  waited: number;
}

export interface Foot {
  at: Vec;
  /** Null while it is planted. `share` runs from 0 to 1. */
  swing: { from: Vec; share: number } | null;
}

export interface Footing {
  body: number;
  /** Where that body was when he last stood on it, so that it can carry him. */
  pose: Pose;
  point: Vec;
  /** The height of the last ground that was not too steep. */
  firmY: number;
}

/** A pose for his hands, which they keep even during a fall. */
export type HandPose = 'talk' | 'push' | SpotSpec['pose'];

export interface Perch {
  spot: SpotSpec;
  body: number;
  /** The prop's pose when he took the spot. */
  taken: Pose;
  /** From 0, standing, to 1, in the pose. */
  share: number;
  leaving: boolean;
}

/** One stickman in a run, as plain data. */
export interface StickmanState {
  id: string;
  owner: ContactOwner;
  mode: Mode;
  /** The tick on which the mode began. */
  since: number;
  /** The point between his feet, and its velocity in units per second. */
  root: Vec;
  velocity: Vec;
  /** Along the ground, signed. */
  speed: number;
  facing: Side;
  /** Eases towards `facing`. */
  turn: number;
  /** The velocity of the ground under him, or in the air of the ground that he left. Zero without contraptions. */
  carried: Vec;
  /** The units across that the ground has taken him since he came onto his feet. */
  carriedSinceLanding: number;
  footing: Footing | null;
  /** The body that last blocked him. */
  obstacle: { body: number; steep: boolean } | null;
  /** A jump's target, until he has pushed off towards it. */
  leapTo: Vec | null;
  /** The direction in which he last slid during this fall. */
  slide: Side | null;
  landing: { since: number; depth: number } | null;
  flinch: { since: number; side: Side } | null;

  feet: Pair<Foot>;
  /** The share of a step since a foot last lifted. */
  stride: number;
  /** Units from the root up to the pelvis, before any crouch. */
  hipHeight: number;
  /** Units by which the pelvis is lowered. */
  crouch: number;
  lean: number;
  /** Hand positions relative to the shoulder. */
  hands: Pair<Vec>;
  handPose: HandPose | null;
  perch: Perch | null;
  posture: Posture;
  joints: Joints;

  /** The first of the ragdoll's bodies, and the ticks for which they have been still. */
  ragdoll: { first: number; stillTicks: number } | null;
  /** How he lay when he began to get up. */
  lying: Posture | null;
  /** True if he went limp on purpose, and a `get_up` action is still to come. */
  staysDown: boolean;

  /** The bodies that any part of him touches. */
  touching: number[];
  /** Props that he is in front of, and does not collide with until he is clear of them. */
  passing: number[];
  queue: QueuedAction[];
  trouble: { tick: number; failure: ActionFailure } | null;
}

export function queuedActionOf(action: ActionSpec, source: QueuedAction['source']): QueuedAction {
  return { action, source, ticks: 0, leapt: false, nearest: null, stalled: 0, waited: 0 };
}

export function initialStickman(
  { id, position, facing, actions }: StickmanSpec,
  index: number,
): StickmanState {
  const posture = standingPosture(position, facing);
  return {
    id,
    owner: stickmanOwner(index),
    mode: 'air',
    since: 0,
    root: position,
    velocity: [0, 0],
    speed: 0,
    facing,
    turn: facing,
    carried: [0, 0],
    carriedSinceLanding: 0,
    footing: null,
    obstacle: null,
    leapTo: null,
    slide: null,
    landing: null,
    flinch: null,
    feet: eachLimb((limb) => ({ at: posture.feet[limb], swing: null })),
    stride: 1,
    hipHeight: BUILD.hipHeight,
    crouch: 0,
    lean: 0,
    hands: eachLimb((limb) => [HANGING[limb][0] * facing, HANGING[limb][1]]),
    handPose: null,
    perch: null,
    posture,
    joints: solveRig(posture, facing),
    ragdoll: null,
    lying: null,
    staysDown: false,
    touching: [],
    passing: [],
    queue: actions.map(queuedActionOf),
    trouble: null,
  };
}
