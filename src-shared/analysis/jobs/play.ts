import type { Vec } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { Outcome } from '../../sim/events.ts';
import { Run, withRun, type RunSnapshot } from '../../sim/run.ts';
import { playShots } from '../../sim/slingshot/shot-player.ts';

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
  kind: 'pig' | 'explosive' | 'block';
  position: Vec;
  health: number;
}

export interface Branch extends Attempt {
  targets: Target[];
  /** Null when no further shot can be fired. */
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

function targetsOf(run: Run): Target[] {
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

/** Plays shots on from a snapshot, or from the start, and keeps what is needed to go on from there. */
export function branch({
  blueprint,
  from,
  shots,
}: {
  blueprint: Blueprint;
  from: RunSnapshot | null;
  shots: Shot[];
}): Branch {
  return withRun(from ? Run.restore(blueprint, from) : Run.start(blueprint), (run) => {
    playShots(run, shots);
    return {
      ...attemptOf(run),
      targets: targetsOf(run),
      snapshot: run.phase === 'aiming' ? run.snapshot() : null,
    };
  });
}
