import type { Pose } from '../math/pose.ts';
import type { Vec } from '../math/vec.ts';
import type { Order, Shot } from '../model/scene.ts';
import type { BodySpec } from './body-spec.ts';
import type { BrokenBy, DestroyedBy, Outcome } from './events.ts';
import type { StickmanState } from './stickman/state.ts';
import type { Switch } from './switch.ts';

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
  /** For a trigger that waits for all, the ids of those that have just done their part. */
  members?: string[];
  /** Where it happened, if that is not where the owners are. */
  point?: Vec;
}

export interface RulesState {
  /** For each rule, the times that it has fired and the owners that are in its area. */
  fired: number[];
  inside: number[][];
  /** The touching pairs that match some rule's trigger. */
  touching: number[];
  /** The rest of a chain that was too long for one tick. */
  due: Firing[];
  /** For each rule that waits for all, the ids of those that have done their part since it last fired. */
  tallies: string[][];
  /** For each rule and each of its conditions, the owners that are in that condition's area. */
  placed: number[][][];
  /** In the order of the blueprint's counters. */
  counters: number[];
  /** The rules whose counters have reached their values, and that have yet to fire. Each is here at most once. */
  reached: Firing[];
}

/** In a level that has only the usual goal, only `failed` is used. */
export interface GoalsState {
  /** For each goal, how many of its members count, and those that are in its area. */
  done: number[];
  inside: number[][];
  /** The protected stickmen who have been knocked down. */
  felled: number[];
  /** The tick since which every goal has been met. */
  metSince: number | null;
  /** The goal that lost the game: one that can no longer be met, or else the first that was not. */
  failed: number | null;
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

export interface JointState {
  /** The handles of the engine's constraints. */
  links: number[];
  broken: BrokenBy | null;
  /** Newtons. Both stay zero where loads are not measured. */
  load: number;
  peakLoad: number;
  motor: Switch;
  /** Where the motor should have got to, and how far behind that it was, in degrees or units. */
  due: number;
  lag: number;
}

export interface MoverState extends Switch {
  /** The ticks that it has run forwards, less those that it has run back. */
  clock: number;
  /** Units a second along its path, in the last tick. */
  velocity: Vec;
}

/** What tells when a shot among contraptions is over. */
export interface LullState {
  launchedAt: number;
  /** The last tick in which something new happened. */
  lastNews: number;
  /** By body, the range of x, y and turn that it has covered since the launch. */
  visited: Record<number, { least: number[]; most: number[] }>;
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
  orders: Order[];
  flight: Flight | null;
  fuses: { body: number; tick: number }[];
  recentHits: { pair: number; tick: number; momentum: number }[];
  stickmen: StickmanState[];
  rules: RulesState;
  goals: GoalsState;
  responses: ResponsesState;
  /** These three are in the blueprint's order. */
  joints: JointState[];
  movers: MoverState[];
  zones: Switch[];
  /** By machine, the handles of the ropes that guard its chains. */
  guards: number[][];
  /** The machines in which a joint has broken or a motor has changed, and that the engine has yet to be told of. */
  changedMachines: number[];
  /** The bodies that bear a stickman's weight. */
  stoodOn: number[];
  lull: LullState;
  /** True once a stickman has been given an order that no player could give, and so no replay holds. */
  ordered: boolean;
  /** Cloned, but never hashed. */
  wobble: WobbleState;
}

export interface RunOptions {
  /** When false, damage is scored and reported, but health stays whole and no joint breaks under its load. */
  applyDamage: boolean;
  /** When false no body sleeps, so that a slow topple is not mistaken for rest. */
  sleeping: boolean;
  /** When false a round body cannot turn, so that it does not creep down a slope too faint to see. */
  rolling: boolean;
  /** When false there are no stickmen, rules or goals, kinematic props do not move and motors are braked. */
  behaviours: boolean;
  /** When true every joint's load is measured, and not only where one can break. It changes nothing in the run. */
  loads: boolean;
  /** When true jointed bodies are slowed as if in syrup, so that what swings comes to rest. */
  damped: boolean;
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
    orders: [],
    flight: null,
    fuses: [],
    recentHits: [],
    stickmen: [],
    rules: {
      fired: [],
      inside: [],
      touching: [],
      due: [],
      tallies: [],
      placed: [],
      counters: [],
      reached: [],
    },
    goals: { done: [], inside: [], felled: [], metSince: null, failed: null },
    responses: { responders: [], touching: [] },
    joints: [],
    movers: [],
    zones: [],
    guards: [],
    changedMachines: [],
    stoodOn: [],
    lull: { launchedAt: 0, lastNews: 0, visited: {} },
    ordered: false,
    wobble: { latched: [], lastTick: {} },
  };
}
