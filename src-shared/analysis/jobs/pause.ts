import { digest } from '../../math/digest.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { withRun, type Run, type RunSnapshot } from '../../sim/run.ts';
import { ShotPlayer } from '../../sim/slingshot/shot-player.ts';
import { isWinCertain, resume } from './play.ts';

/** How one shot ends. */
export interface Turn {
  /** Equal for two games whose remaining objects are in exactly the same places. */
  key: string;
  /** The game as the next bird becomes ready, unless it is over. */
  end: RunSnapshot | 'won' | 'lost';
  /** Whether anything but a bird left the world, which is noticed only on every sixth tick. */
  hadFalls: boolean;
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
}): Turn {
  return withRun(resume(blueprint, from), (run) => {
    const player = new ShotPlayer(run, [shot], last);
    let hadFalls = false;
    while (!player.done && !isWinCertain(run))
      hadFalls =
        player.step().some((event) => event.type === 'destroyed' && event.by === 'left_world') || hadFalls;
    const snapshot = run.snapshot();
    const end = isWinCertain(run) ? 'won' : last || run.phase !== 'aiming' ? 'lost' : snapshot;
    return { key: keyOf(run, snapshot), end, hadFalls };
  });
}

/** A level after so many ticks with no shot. Games whose first shot waits at least that long can all start from it. */
export function waitFor({ blueprint, ticks }: { blueprint: Blueprint; ticks: number }): RunSnapshot {
  return withRun(resume(blueprint, null), (run) => {
    while (run.tick < ticks && run.phase === 'aiming') run.step();
    return run.snapshot();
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
