import { centreOf } from '../../math/bounds.ts';
import type { Vec } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { Outcome } from '../../sim/events.ts';
import { changesRun } from '../../sim/rules/spec.ts';
import { Run, withRun, type RunSnapshot } from '../../sim/run.ts';
import { playShots, ShotPlayer } from '../../sim/slingshot/shot-player.ts';

/** How a game stands after some shots. */
export interface Attempt {
  /** As they were played: times on ticks, with no tap that came too late and no shot after the outcome. */
  shots: Shot[];
  outcome: Outcome | null;
  score: number;
  pigsLeft: number;
  hash: string;
}

export interface Target {
  /** A `trigger` is something that a rule watches. */
  kind: 'pig' | 'explosive' | 'trigger' | 'block';
  position: Vec;
  health: number;
}

export interface Branch extends Attempt {
  targets: Target[];
  /** False while the last shot has yet to come to rest, and when the game is over. */
  ready: boolean;
  /** Null when the game is over. */
  snapshot: RunSnapshot | null;
}

export function attemptOf(run: Run): Attempt {
  return {
    shots: run.shots,
    outcome: run.outcome,
    score: run.score,
    pigsLeft: run.pigsLeft,
    hash: run.hash(),
  };
}

/** The areas, bodies and stickmen that can set a rule off. */
function triggersOf(run: Run): Target[] {
  const triggers = run.blueprint.rules.filter(changesRun).map(({ trigger }) => trigger);
  if (triggers.length === 0) return [];
  const named = new Set(
    triggers.flatMap(({ first, subject }) => [...(first.ids ?? []), ...(subject.ids ?? [])]),
  );
  return [
    ...triggers.flatMap(({ area }) => (area ? [centreOf(area)] : [])),
    ...run
      .bodies()
      .flatMap(({ spec, gone, position }) =>
        !gone && spec.layer === 'props' && named.has(spec.id) ? [position] : [],
      ),
    ...run.stickmen().flatMap(({ mode, joints }) => (mode === 'gone' ? [] : [joints.pelvis])),
  ].map((position) => ({ kind: 'trigger', position, health: 1 }));
}

function bodyTargetsOf(run: Run): Target[] {
  return run
    .bodies()
    .filter(({ spec, gone }) => !gone && spec.layer === 'props' && spec.motion !== 'fixed')
    .map(({ spec, position, health }) => ({
      kind: spec.kind === 'pig' ? 'pig' : spec.explodes ? 'explosive' : 'block',
      position,
      health,
    }));
}

/** Plays shots from a cold start. Every proof comes from this, never from a snapshot. */
export function replay({ blueprint, shots }: { blueprint: Blueprint; shots: Shot[] }): Attempt {
  return withRun(Run.start(blueprint), (run) => {
    playShots(run, shots);
    return attemptOf(run);
  });
}

/** True once the game can only be won: its last pig is gone, and no rule can lose it. */
export function isWinCertain({ outcome, pigsLeft, blueprint: { bodies, rules } }: Run): boolean {
  if (outcome !== null || pigsLeft > 0) return outcome === 'won';
  const canLose = rules.some(({ effects }) => effects.some((effect) => effect.do === 'lose'));
  return !canLose && bodies.some(({ kind }) => kind === 'pig');
}

/** Whether a replay would win, without waiting for the dust to settle. */
export function wins({ blueprint, shots }: { blueprint: Blueprint; shots: Shot[] }): boolean {
  return withRun(Run.start(blueprint), (run) => {
    const player = new ShotPlayer(run, shots);
    while (!player.done && !isWinCertain(run)) player.step();
    return isWinCertain(run);
  });
}

function branchOf(run: Run): Branch {
  const over = run.phase === 'ended' || run.phase === 'free';
  return {
    ...attemptOf(run),
    targets: [...bodyTargetsOf(run), ...triggersOf(run)],
    ready: run.phase === 'aiming',
    snapshot: over ? null : run.snapshot(),
  };
}

function resume(blueprint: Blueprint, from: RunSnapshot | null): Run {
  return from ? Run.restore(blueprint, from) : Run.start(blueprint);
}

/**
 * Plays on, from a snapshot or from the start, until any shots are spent and all has come to rest. The bot waits
 * for a rule to win only where there are no pigs to win by.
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
    const player = new ShotPlayer(run, shots, from !== null && run.pigsLeft === 0);
    while (!player.done) player.step();
    return branchOf(run);
  });
}

/** Slower than this for so long, little more will break. */
const CALM = { speed: 130, ticks: 10 };

/**
 * Fires one shot, and stops as soon as things calm down, unless it wins. Half the cost of a shot is in waiting
 * for the last roll to end; `finish` pays that only for the few shots that the bot builds on.
 */
export function scout({
  blueprint,
  from,
  shot,
}: {
  blueprint: Blueprint;
  from: RunSnapshot;
  shot: Shot;
}): Branch {
  return withRun(resume(blueprint, from), (run) => {
    const player = new ShotPlayer(run, [shot], run.pigsLeft === 0);
    let calmTicks = 0;
    while (!player.done && (calmTicks < CALM.ticks || run.pigsLeft === 0)) {
      player.step();
      const tapToCome = shot.ability_at !== null && run.canUseAbility;
      calmTicks = run.topSpeed < CALM.speed && !tapToCome ? calmTicks + 1 : 0;
    }
    return branchOf(run);
  });
}
