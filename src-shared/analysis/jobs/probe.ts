import { round3 } from '../../math/scalar.ts';
import { length, type Vec } from '../../math/vec.ts';
import type { AbilityKind, Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { toSeconds, toTicks } from '../../sim/constants.ts';
import type { ContactOwner } from '../../sim/contact-owners.ts';
import type { DestroyedBy, RunEvent } from '../../sim/events.ts';
import type { GoalView } from '../../sim/goals/progress.ts';
import { hasGoal, hasWrittenGoals } from '../../sim/goals/spec.ts';
import { withRun, type Run, type RunSnapshot } from '../../sim/run.ts';
import type { Aim } from '../../sim/slingshot/ballistics.ts';
import { ShotPlayer } from '../../sim/slingshot/shot-player.ts';
import { remainingIn } from '../bot/remaining.ts';
import { openOwners, ownersWith, positionsIn } from '../objectives.ts';
import { resume } from './play.ts';

export interface ProbeInput {
  blueprint: Blueprint;
  /** Null starts a new run. */
  from: RunSnapshot | null;
  aim: Aim;
  /** Also tries the bird's ability, and keeps the better of the two. */
  taps: boolean;
}

/** What one shot does, played until all has come to rest. */
export interface Probe {
  shot: Shot;
  won: boolean;
  /** How many of each it destroys, and how many things it collects. */
  pigs: number;
  blocks: number;
  collected: number;
  /** How many more things are in their areas afterwards. It is negative if it knocks some out. */
  delivered: number;
  /** How many fewer things are left to destroy, deliver or collect. */
  achieved: number;
  /** From 0 to 1, the share of the work left on written goals that it does. A push towards an area counts. */
  headway: number;
  /** The index of a goal that can no longer be met afterwards, or null. */
  fails: number | null;
  /** Points for what it destroys or collects, without the bonus for unused birds. */
  points: number;
  /** True if it does any damage at all, or parts a joint. */
  harms: boolean;
  /** The bird's path, until it stops. */
  path: Vec[];
  tappedAt: Vec | null;
  /** The positions, before the shot, of everything that it destroys. */
  victims: Vec[];
  /** The same for everything that it collects or delivers. */
  gains: Vec[];
}

const LOOK_EVERY_TICKS = 2;

/** After its first hit, a bird is no longer tracked once it is slower than this, in units per second. */
const ROLLING = 120;

/** Records the bird's flight in one shot. The tap's time is chosen from a flight with no tap. */
class Flight {
  /** The bird's positions until it stops. Ticks count from the launch. */
  readonly track: { tick: number; position: Vec }[];
  hitTick: number | null = null;
  tappedAt: Vec | null = null;
  private bird = '';
  private stopped = false;
  private readonly launchTick: number;

  constructor(private readonly run: Run) {
    this.launchTick = run.tick;
    this.track = [{ tick: 0, position: run.blueprint.sling!.position }];
  }

  note(events: RunEvent[]): void {
    const tick = this.run.tick - this.launchTick;
    for (const event of events) {
      if (event.type === 'launched') this.bird = event.id;
      if (event.type === 'ability') this.tappedAt = this.track.at(-1)!.position;
      if (event.type === 'hit' && [event.id, event.other].includes(this.bird)) this.hitTick ??= tick;
    }
    if (this.stopped || (tick % LOOK_EVERY_TICKS !== 0 && tick !== this.hitTick)) return;
    const bird = this.run.bodies().find(({ spec }) => spec.id === this.bird);
    if (!bird) return;
    const { position, velocity, gone } = bird;
    this.track.push({ tick, position });
    this.stopped = gone !== null || (this.hitTick !== null && length([velocity.x, velocity.y]) < ROLLING);
  }

  /** The tick `seconds` after the bird's first hit, or null if it hits nothing. */
  afterHit(seconds: number): number | null {
    return this.hitTick === null ? null : Math.max(1, this.hitTick + toTicks(seconds));
  }

  /** The ticks, before the bird's first hit, at which it passes the x of any of these points. */
  passes(points: Vec[]): number[] {
    const airborne = this.track.filter(({ tick }) => tick < (this.hitTick ?? Infinity));
    return airborne.slice(1).flatMap(({ tick, position: [x] }, index) => {
      const [before] = airborne[index]!.position;
      return points.some(([at]) => (before - at) * (x - at) <= 0) ? tick - 1 : [];
    });
  }
}

interface TapRule {
  /** Describes the timing, worded to follow "A tap". `target` is the word for an objective. */
  when: (target: string) => string;
  tick: (flight: Flight, targets: Vec[]) => number | null;
}

function nearHit(seconds: number): TapRule {
  return {
    when: () => `${Math.abs(seconds)} s ${seconds < 0 ? 'before' : 'after'} the first hit`,
    tick: (flight) => flight.afterHit(seconds),
  };
}

export const TAP_RULES: Record<AbilityKind, TapRule | null> = {
  none: null,
  dash: nearHit(-0.2),
  split: nearHit(-0.25),
  explode: nearHit(0.1),
  inflate: nearHit(0.1),
  drop: {
    when: (target) => `above the first ${target}`,
    tick: (flight, targets) => flight.passes(targets)[0] ?? null,
  },
  return: {
    when: (target) => `above the last ${target}`,
    tick: (flight, targets) => flight.passes(targets).at(-1) ?? null,
  },
};

function deliveredIn(goals: GoalView[]): ContactOwner[] {
  return goals.flatMap((view) => (view.spec.goal === 'deliver' ? ownersWith(view, 'done') : []));
}

function workLeft(run: Run): number {
  if (!hasWrittenGoals(run.blueprint.goals)) return 0;
  return remainingIn(run, run.goals()).reduce((sum, work) => sum + work, 0);
}

/** Plays the shot, and also returns the tick at which to tap if the bird has an ability. */
function fire({ blueprint, from }: ProbeInput, shot: Shot): { probe: Probe; tapTick: number | null } {
  return withRun(resume(blueprint, from), (run) => {
    const rule = TAP_RULES[run.birdsLeft[0]!.ability];
    const bodies = run.bodies();
    const standing = bodies.filter(({ spec, gone }) => !gone && spec.layer === 'props');
    const positionOf = positionsIn(run, bodies);
    const before = { goals: run.goals(), left: run.goalsLeft, work: workLeft(run) };
    const flight = new Flight(run);
    const gone = new Map<string, DestroyedBy>();
    let [points, harms] = [0, false];

    const player = new ShotPlayer(run, [shot], before.left === 0 || hasGoal(blueprint.goals, 'deliver'));
    while (!player.done) {
      const events = player.step();
      flight.note(events);
      for (const event of events) {
        if (event.type === 'points') points += event.points;
        harms ||= event.type === 'damaged' || event.type === 'destroyed' || event.type === 'joint_broken';
        if (event.type !== 'destroyed') continue;
        gone.set(event.id, event.by);
        points += event.points;
      }
    }

    const [goals, won] = [run.goals(), run.outcome === 'won'];
    const [wereIn, areIn] = [deliveredIn(before.goals), deliveredIn(goals)];
    const arrivals = areIn.filter((owner) => !wereIn.includes(owner));
    const collected = standing.filter(({ spec }) => gone.get(spec.id) === 'collected');
    // What falls out of the world through its area is delivered, not destroyed.
    const gained = new Set([...collected, ...arrivals.map((owner) => bodies[owner])]);
    const victims = standing.filter((body) => gone.has(body.spec.id) && !gained.has(body));
    const pigs = victims.filter(({ spec }) => spec.kind === 'pig').length;
    const fails = won ? -1 : goals.findIndex(({ status }) => status === 'failed');
    const probe: Probe = {
      shot,
      won,
      pigs,
      blocks: victims.length - pigs,
      collected: collected.length,
      delivered: areIn.length - wereIn.length,
      achieved: before.left - run.goalsLeft,
      headway: fails < 0 && before.work > 0 ? round3(Math.max(0, 1 - workLeft(run) / before.work)) : 0,
      fails: fails < 0 ? null : fails,
      points,
      harms,
      path: flight.track.map(({ position }) => position),
      tappedAt: flight.tappedAt,
      victims: victims.map(({ position }) => position),
      gains: [...collected.map(({ position }) => position), ...arrivals.map(positionOf)],
    };
    return { probe, tapTick: rule?.tick(flight, openOwners(before.goals).map(positionOf)) ?? null };
  });
}

/** Positive when `a` is the better shot. */
export function compareProbes(a: Probe, b: Probe): number {
  return (
    Number(a.won) - Number(b.won) ||
    Number(a.fails === null) - Number(b.fails === null) ||
    a.headway - b.headway ||
    a.points - b.points ||
    Number(a.harms) - Number(b.harms)
  );
}

/** Fires the bird that is on the sling. */
export function probeShot(input: ProbeInput): Probe {
  const plain = fire(input, { ...input.aim, ability_at: null });
  if (!input.taps || plain.tapTick === null) return plain.probe;
  const tapped = fire(input, { ...input.aim, ability_at: round3(toSeconds(plain.tapTick)) }).probe;
  return compareProbes(tapped, plain.probe) > 0 ? tapped : plain.probe;
}
