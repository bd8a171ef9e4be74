import { digest } from '../../math/digest.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { withRun, type Run, type RunSnapshot } from '../../sim/run.ts';
import { ShotPlayer } from '../../sim/slingshot/shot-player.ts';
import { isWinCertain, resume } from './play.ts';

/** A game in which the next bird has just become ready. */
export interface Turn {
  /** Equal for two games whose remaining objects are in exactly the same places. */
  key: string;
  snapshot: RunSnapshot;
}

function keyOf(run: Run, { state }: RunSnapshot): string {
  return digest([
    run
      .bodies()
      .map(({ gone, position, rotation, velocity: { x, y, spin }, health }) =>
        gone ? null : [position, rotation, x, y, spin, health],
      ),
    run.stickmen().map(({ mode, position }) => [mode, position]),
    state.rules.fired,
    state.rules.counters,
    state.rules.tallies,
    state.goals.done,
  ]);
}

/** Plays one shot, with its wait, from the start of a turn. After the `last` shot a game that is not won is lost. */
export function playTurn({
  blueprint,
  from,
  shot,
  last,
}: {
  blueprint: Blueprint;
  from: RunSnapshot | null;
  shot: Shot;
  last: boolean;
}): Turn | 'won' | 'lost' {
  return withRun(resume(blueprint, from), (run) => {
    const player = new ShotPlayer(run, [shot], last);
    while (!player.done && !isWinCertain(run)) player.step();
    if (isWinCertain(run)) return 'won';
    if (last || run.phase !== 'aiming') return 'lost';
    const snapshot = run.snapshot();
    return { key: keyOf(run, snapshot), snapshot };
  });
}

/** The ticks until every body sleeps with no shot fired, capped at `most`. */
export function ticksToSleep({
  blueprint,
  from,
  most,
}: {
  blueprint: Blueprint;
  from: RunSnapshot | null;
  most: number;
}): number {
  return withRun(resume(blueprint, from), (run) => {
    let ticks = 0;
    for (; ticks < most && !run.asleep; ticks++) run.step();
    return ticks;
  });
}
