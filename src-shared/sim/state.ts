import type { Pose } from '../math/pose.ts';
import type { Vec } from '../math/vec.ts';
import type { Shot } from '../model/scene.ts';
import type { BodySpec } from './body-spec.ts';
import type { DestroyedBy, Outcome } from './events.ts';
import type { StickmanState } from './stickman/state.ts';

export interface BodyState {
  /** The share of its hit points left. */
  health: number;
  /** A start-still prop that has not been released. */
  frozen: boolean;
  gone: { by: DestroyedBy; pose: Pose } | null;
}

/**
 * `free` has no game to play. Otherwise each shot goes aiming → flying → clearing, where spent birds are gone
 * and what they propped up comes to rest.
 */
export type Phase = 'free' | 'aiming' | 'flying' | 'clearing' | 'ended';

export interface Flight {
  /** The body that a tap acts on. */
  bird: number;
  /** Every body of this shot: split birds and eggs too. */
  bodies: number[];
  /** Those of them that have touched something. */
  landed: number[];
  abilityUsed: boolean;
  /** The x velocity that a returning bird is turning towards. */
  turningTo: number | null;
}

export interface WobbleState {
  /** Pairs that have wobbled and not yet parted. */
  latched: number[];
  /** The tick of each body's last wobble. */
  lastTick: Record<number, number>;
}

/** A triggered rule and the owners that triggered it, with the trigger's subject first. */
export interface Firing {
  rule: number;
  owners: number[];
}

export interface RulesState {
  /** For each rule, the times that it has fired and the owners that are in its area. */
  fired: number[];
  inside: number[][];
  /** The touching pairs that match some rule's trigger. */
  touching: number[];
  /** The rest of a chain that was too long for one tick. */
  due: Firing[];
}

export interface ResponderState {
  /** Units per second. */
  velocity: Vec;
  /** The tick at which it last started moving, or was hit or pushed. */
  stirredAt: number;
}

export interface ResponsesState {
  /** In the order of the blueprint's responses. */
  responders: ResponderState[];
  /** The pairs in contact that the engine does not report, because neither body is dynamic. */
  touching: number[];
}

/** All of a run but the physics world, as plain data. */
export interface RunState {
  tick: number;
  score: number;
  phase: Phase;
  phaseSince: number;
  outcome: Outcome | null;
  /** By body number. */
  bodies: BodyState[];
  /** The bodies made since the start, which are numbered after the blueprint's. */
  spawned: BodySpec[];
  shots: Shot[];
  flight: Flight | null;
  fuses: { body: number; tick: number }[];
  recentHits: { pair: number; tick: number; momentum: number }[];
  stickmen: StickmanState[];
  rules: RulesState;
  responses: ResponsesState;
  /** True once a stickman has been given a direct order, which no list of shots can replay. */
  ordered: boolean;
  /** Cloned, but never hashed. */
  wobble: WobbleState;
}

export interface RunOptions {
  /** When false, damage is scored and reported but health stays whole. */
  applyDamage: boolean;
  /** When false no body sleeps, so that a slow topple is not mistaken for rest. */
  sleeping: boolean;
  /** When false a round body cannot turn, so that it does not creep down a slope too faint to see. */
  rolling: boolean;
  /** When false there are no stickmen and no rules, and kinematic props do not move. */
  behaviours: boolean;
}

export function initialState(): RunState {
  return {
    tick: 0,
    score: 0,
    phase: 'free',
    phaseSince: 0,
    outcome: null,
    bodies: [],
    spawned: [],
    shots: [],
    flight: null,
    fuses: [],
    recentHits: [],
    stickmen: [],
    rules: { fired: [], inside: [], touching: [], due: [] },
    responses: { responders: [], touching: [] },
    ordered: false,
    wobble: { latched: [], lastTick: {} },
  };
}
