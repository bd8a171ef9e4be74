import type { Inputs } from '../../model/orders.ts';
import type { Order, Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { Outcome } from '../../sim/events.ts';
import type { GoalView } from '../../sim/goals/progress.ts';
import { Run, withRun, type RunSnapshot } from '../../sim/run.ts';
import { playShots, ShotPlayer } from '../../sim/slingshot/shot-player.ts';

/** The state of a game after some shots. */
export interface Attempt {
  /** The shots as played: times are rounded to ticks, and late taps and shots after the outcome are dropped. */
  shots: Shot[];
  /** Absent if none was given. */
  orders?: Order[];
  outcome: Outcome | null;
  score: number;
  pigsLeft: number;
  /** How many more things must be destroyed, delivered or collected. */
  goalsLeft: number;
  goals: GoalView[];
  /** The index among `goals` of the one that lost the game. */
  failedGoal: number | null;
  hash: string;
}

export interface Branch extends Attempt {
  /** False while the last shot has yet to come to rest, and when the game is over. */
  ready: boolean;
  /** Null when the game is over. */
  snapshot: RunSnapshot | null;
}

/** A game to play from its start. */
export interface Game extends Inputs {
  blueprint: Blueprint;
}

export function attemptOf(run: Run): Attempt {
  const { orders } = run;
  return {
    shots: run.shots,
    ...(orders.length > 0 && { orders }),
    outcome: run.outcome,
    score: run.score,
    pigsLeft: run.pigsLeft,
    goalsLeft: run.goalsLeft,
    goals: run.goals(),
    failedGoal: run.failedGoal,
    hash: run.hash(),
  };
}

/** Plays shots in a new run. Every proof comes from this, never from a snapshot. */
export function replay({ blueprint, shots, orders }: Game): Attempt {
  return withRun(Run.start(blueprint), (run) => {
    playShots(run, shots, undefined, orders);
    return attemptOf(run);
  });
}

/** True once the game can only be won: its goals are met, none can come undone, and no rule can lose it. */
export function isWinCertain({ outcome, goalsLeft, blueprint: { goals, rules } }: Run): boolean {
  if (outcome !== null || goalsLeft > 0) return outcome === 'won';
  const canLose = rules.some(({ effects }) => effects.some((effect) => effect.do === 'lose'));
  return !canLose && goals.length > 0 && goals.every(({ goal }) => goal === 'destroy' || goal === 'collect');
}

/** The number of shots that a replay takes to win, or null if it does not. It stops as soon as the win is certain. */
export function birdsToWin({
  blueprint,
  shots,
  orders,
  from = null,
}: Game & { from?: RunSnapshot | null }): number | null {
  return withRun(resume(blueprint, from), (run) => {
    const player = new ShotPlayer(run, shots, true, orders);
    while (!player.done && !isWinCertain(run)) player.step();
    return isWinCertain(run) ? run.shots.length : null;
  });
}

export function branchOf(run: Run): Branch {
  const over = run.phase === 'ended' || run.phase === 'free';
  return {
    ...attemptOf(run),
    ready: run.phase === 'aiming',
    snapshot: over ? null : run.snapshot(),
  };
}

export function resume(blueprint: Blueprint, from: RunSnapshot | null): Run {
  return from ? Run.restore(blueprint, from) : Run.start(blueprint);
}

/**
 * Continues from a snapshot or from the start, until the shots are used and everything is at rest. It waits for a rule
 * to win the game only if its goals are met.
 */
export function finish({
  blueprint,
  from,
  shots,
}: {
  blueprint: Blueprint;
  from: RunSnapshot | null;
  shots: Shot[];
}): Branch {
  return withRun(resume(blueprint, from), (run) => {
    const player = new ShotPlayer(run, shots, from !== null && run.goalsLeft === 0);
    while (!player.done) player.step();
    return branchOf(run);
  });
}
