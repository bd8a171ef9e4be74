import type { Vec } from '../../math/vec.ts';
import type { ActionKind } from '../../model/scene.ts';
import { toTicks } from '../constants.ts';
import type { ActionFailure } from '../events.ts';
import type { Joints, Pair } from './rig.ts';
import type { ActionSpec, StickmanSpec } from './spec.ts';
import type { QueuedAction, Mode, StickmanState } from './state.ts';

/** How long the reason why an action failed is shown. */
const TROUBLE_TICKS = toTicks(3);

export interface StickmanView {
  id: string;
  mode: Mode | 'landing';
  /** Between his feet; for a ragdoll, his pelvis. */
  position: Vec;
  velocity: Vec;
  /** From -1, facing left, to 1. */
  turn: number;
  joints: Joints;
  planted: Pair<boolean>;
  flinching: boolean;
  doing: { action: ActionKind; source: QueuedAction['source']; x: number | null } | null;
  /** The player may tell him where to go. */
  takesOrders: boolean;
  /** The order that he has yet to finish. */
  order: ActionSpec | null;
  saying: string | null;
  trouble: ActionFailure | null;
}

export function viewOf(man: StickmanState, spec: StickmanSpec, tick: number): StickmanView {
  const {
    id,
    mode,
    root,
    velocity,
    turn,
    joints,
    feet,
    trouble,
    queue: [queued],
  } = man;
  const onFeet = mode === 'ground' && man.perch === null;
  return {
    id,
    mode: man.landing ? 'landing' : mode,
    position: root,
    velocity,
    turn,
    joints,
    planted: [onFeet && !feet[0].swing, onFeet && !feet[1].swing],
    flinching: man.flinch !== null,
    doing: queued ? { action: queued.action.do, source: queued.source, x: queued.action.x } : null,
    takesOrders: spec.orders !== undefined,
    order: man.queue.find(({ source }) => source === 'order')?.action ?? null,
    saying: queued?.action.do === 'say' && queued.ticks > 0 ? queued.action.text : null,
    trouble: trouble && tick - trouble.tick < TROUBLE_TICKS ? trouble.failure : null,
  };
}

/** The part of his state that a run's hash covers: all that decides what he does next, but not his speech. */
export function hashedState({ mode, root, velocity, facing, joints, queue }: StickmanState): unknown[] {
  return [
    mode,
    root,
    velocity,
    facing,
    joints,
    queue.map(({ action, ticks }) => [action.do, action.x, ticks]),
  ];
}
