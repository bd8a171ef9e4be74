import { boundsOf, type Bounds } from '../math/bounds.ts';
import { hasContraptions, isScripted, longestTimer, type Blueprint } from '../sim/blueprint.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import type { ContactOwner } from '../sim/contact-owners.ts';
import type { Outcome, RunEvent } from '../sim/events.ts';
import { hasWrittenGoals } from '../sim/goals/spec.ts';
import { CounterLog } from '../sim/rules/counter-log.ts';
import { changesRun } from '../sim/rules/spec.ts';
import type { RunSnapshot } from '../sim/run.ts';
import type { RunState } from '../sim/state.ts';
import type { ActionSpec } from '../sim/stickman/spec.ts';
import { cycleOf } from './drives.ts';
import type { IdleStretch } from './jobs/idle.ts';
import { ownersWith, placedAs, protectedIn } from './objectives.ts';
import type { Work } from './pool.ts';
import { REST } from './rest.ts';

/** How a level's game ends when no shot is fired. */
export interface IdleEnding {
  outcome: Outcome | null;
  /** When the game ended or, with no outcome, how long the level was simulated. */
  seconds: number;
  /** The index in the scene's rules of the rule that ended the game, if one did. */
  rule: number | null;
  /** The goal that lost the game, if one did, and the members that it lost. */
  failed?: { goal: number; owners: ContactOwner[] };
  /** The ids of what was damaged or lost, and of the joints that snapped. Without contraptions, only what is protected. */
  harmed?: string[];
}

export interface IdleReport extends IdleEnding {
  /** The ids of the objects that moved, were damaged or were removed. */
  moving: string[];
}

/** How long to keep simulating after the last change, in addition to the level's longest wait. */
const PATIENCE_TICKS = toTicks(30);

/** If changes never stop, give up after this many patience periods past the level's last timer. */
const WAITS_FOLLOWED = 30;

/** Drives with different rounds may meet only after several. They are watched for up to `together` ticks for that. */
const ROUNDS = { together: toTicks(120), longest: toTicks(600) };

/** Ticks per job, few enough for cancelling to feel immediate. */
const STRETCH_TICKS = toTicks(1);

/** Ticks per job while every body sleeps and a count goes on. Such ticks cost far less than starting a job. */
const COUNTING_TICKS = toTicks(20);

/** The timers that can still fire and change the run, each with the tick on which it next fires. */
function timersAhead(
  { rules }: Blueprint,
  { tick, rules: { fired } }: RunState,
): { first: boolean; tick: number }[] {
  return rules.flatMap((rule, index) => {
    const { on, ticks } = rule.trigger;
    if (on !== 'timer' || !changesRun(rule) || !(fired[index] === 0 || rule.repeats)) return [];
    return { first: tick < ticks, tick: (Math.floor(tick / ticks) + 1) * ticks };
  });
}

function ticksHeld(actions: (ActionSpec | null)[]): number {
  return actions.reduce((sum, action) => sum + (action?.ticks ?? 0), 0);
}

/**
 * The most ticks that a level can look idle between two activities, given its repeating timers, its drives' rounds and
 * stickmen's waits.
 */
function longestWait(blueprint: Blueprint): number {
  const { rules, stickmen, movers } = blueprint;
  const rounds = hasContraptions(blueprint)
    ? [cycleOf(blueprint, ROUNDS.together) ?? 0, ...movers.map(({ period }) => period)]
    : [];
  const authored = stickmen.map(({ actions }) => ticksHeld(actions));
  const queued = ticksHeld(rules.flatMap(({ effects }) => effects.map(({ action }) => action)));
  return (
    Math.max(longestTimer(blueprint), ...rounds.map((ticks) => Math.min(ticks, ROUNDS.longest))) +
    Math.max(0, ...authored) +
    queued
  );
}

function isAccident(event: RunEvent): boolean {
  if (event.type === 'joint_broken') return event.by === 'load' || event.by === 'cut';
  return event.type === 'damaged' || (event.type === 'destroyed' && event.by !== 'rule');
}

/** Separates new activity in a run from activity that only repeats, such as a patrol. */
class ChangeLog {
  readonly moving = new Set<string>();
  /** What came to harm other than by a rule. */
  readonly harmed = new Set<string>();
  private readonly visited = new Map<string, Bounds>();
  private readonly firedRules = new Set<number>();

  /** True when an object reached a new place, was harmed or released, or a rule or an action ran for the first time. */
  add({ events, visited, turning }: IdleStretch): boolean {
    for (const id of turning) this.moving.add(id);
    const newEvents = events.filter((event) => this.addEvent(event));
    const newPlaces = [...visited].filter(([id, box]) => this.addPlace(id, box));
    return newEvents.length + newPlaces.length > 0;
  }

  private addEvent(event: RunEvent): boolean {
    if (event.type === 'rule_fired') {
      const first = !this.firedRules.has(event.rule);
      this.firedRules.add(event.rule);
      return first;
    }
    const harmed = event.type === 'damaged' || event.type === 'destroyed';
    if (harmed) this.moving.add(event.id);
    if (isAccident(event)) this.harmed.add(event.id);
    const authoredActionDone = event.type === 'action_done' && typeof event.source === 'number';
    return harmed || authoredActionDone || event.type === 'released' || event.type === 'joint_broken';
  }

  private addPlace(id: string, box: Bounds): boolean {
    const known = this.visited.get(id) ?? boundsOf([box.min]);
    const all = boundsOf([known.min, known.max, box.min, box.max]);
    const grew = ([0, 1] as const).some(
      (axis) => all.max[axis] - all.min[axis] - (known.max[axis] - known.min[axis]) > REST.units,
    );
    // Keep the old box after a small step, so that small steps add up and a slow creep is noticed.
    this.visited.set(id, grew ? all : known);
    if (grew) this.moving.add(id);
    return grew;
  }
}

function decidingRule({ rules }: Blueprint, events: RunEvent[]): number | null {
  const ending = events.find(({ type }) => type === 'won' || type === 'lost');
  const index = rules.findIndex(({ id }) => id === ending?.id);
  return index < 0 ? null : index;
}

function failedGoal({ goals, events }: IdleStretch): Pick<IdleEnding, 'failed'> {
  const goal = goals.findIndex(({ spec }) =>
    events.some(({ type, id }) => type === 'lost' && id === spec.id),
  );
  return goal < 0 ? {} : { failed: { goal, owners: ownersWith(goals[goal]!, 'lost') } };
}

function harmWorthTelling(blueprint: Blueprint, all: Set<string>): Pick<IdleEnding, 'harmed'> {
  const spared = protectedIn(blueprint).map((owner) => placedAs(blueprint, owner).id);
  const harmed = [...all].filter((id) => hasContraptions(blueprint) || spared.includes(id));
  return harmed.length > 0 ? { harmed } : {};
}

/**
 * The idle check: plays a level under its full rules with no shot, past its last timer and its stickmen's last actions,
 * until nothing new has happened for 30 s. A count is followed for as long as it may set a rule off. It skips time in
 * which every body sleeps, so a still level is quick.
 */
export async function checkIdle(blueprint: Blueprint, work: Work): Promise<IdleReport> {
  const quiet = PATIENCE_TICKS + longestWait(blueprint);
  const changes = new ChangeLog();
  const counting = new CounterLog(blueprint);
  let from: RunSnapshot | null = null;
  let [lastTimer, lastChange, ticks] = [0, 0, STRETCH_TICKS];
  for (;;) {
    const input = { blueprint, from, ticks };
    const stretch: IdleStretch = await work.pool.run('playIdle', input, work.signal);
    const { state } = stretch.snapshot;
    const timers = timersAhead(blueprint, state);
    if (changes.add(stretch)) lastChange = state.tick;
    for (const { first, tick } of timers) if (first) lastTimer = Math.max(lastTimer, tick);
    counting.add(stretch.events);
    const isCounting = counting.matters && stretch.events.some(({ type }) => type === 'counter_changed');
    ticks = isCounting && stretch.slept ? COUNTING_TICKS : STRETCH_TICKS;

    const lastDue = Math.max(lastTimer, counting.lastNew);
    // A counter that goes round is a timer of the designer's own making.
    const patience = quiet + counting.longestRound;
    const end = Math.min(Math.max(lastDue, lastChange) + patience, lastDue + WAITS_FOLLOWED * patience);
    const timeIsUp = state.tick >= end && state.phase !== 'clearing';
    if (state.outcome !== null || timeIsUp || (stretch.dormant && timers.length === 0)) {
      const rule = decidingRule(blueprint, stretch.events);
      return {
        outcome: state.outcome,
        seconds: toSeconds(state.tick),
        rule,
        moving: [...changes.moving],
        ...failedGoal(stretch),
        ...harmWorthTelling(blueprint, changes.harmed),
      };
    }
    work.onProgress?.({ label: 'Playing it with no shot', share: Math.min(1, state.tick / end) });
    const tick = stretch.dormant ? Math.min(...timers.map((timer) => timer.tick)) - 1 : state.tick;
    from = { ...stretch.snapshot, state: { ...state, tick } };
  }
}

/** Runs the idle check if the level has anything that Settle disables, such as a rule, a motor or a goal. Otherwise returns null. */
export async function checkScriptedMotion(blueprint: Blueprint, work: Work): Promise<IdleReport | null> {
  return isScripted(blueprint) || hasWrittenGoals(blueprint.goals) ? checkIdle(blueprint, work) : null;
}
