import { round3 } from '../../math/scalar.ts';
import type { Order, Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { toSeconds, toTicks } from '../../sim/constants.ts';
import { Run, withRun } from '../../sim/run.ts';
import { ShotPlayer } from '../../sim/slingshot/shot-player.ts';
import { lookAhead } from '../bot/preview.ts';
import { cycleOf } from '../drives.ts';
import { attemptOf, replay, type Attempt, type Game } from './play.ts';

/**
 * For each shot, the tick of the run at which to fire it, or null to use its own wait. A wait counts from the end of the
 * shot before, which any error in that shot changes. A player watches the windmill instead, and so keeps to the clock.
 */
export type Launches = (number | null)[];

/** The shot with the wait that fires it at `launch`. If the bird is not ready by then, it waits for the next round. */
export function onTime(blueprint: Blueprint, shot: Shot, launch: number, ready: number): Shot {
  const cycle = cycleOf(blueprint);
  const rounds = cycle && launch < ready ? Math.ceil((ready - launch) / cycle) * cycle : 0;
  return { ...shot, wait: round3(toSeconds(Math.max(0, launch + rounds - ready))) };
}

function fire(run: Run, shot: Shot, isLast: boolean, orders?: Order[]): void {
  const player = new ShotPlayer(run, [shot], isLast, orders);
  while (!player.done) player.step();
}

/** The tick of each shot that is fired while a contraption is moving. */
export function findLaunches({ blueprint, shots }: Game): Launches {
  return withRun(Run.start(blueprint), (run) =>
    shots.map((shot, index) => {
      if (run.phase !== 'aiming') return null;
      const launch = lookAhead(run)?.longestWait ? run.tick + toTicks(shot.wait ?? 0) : null;
      if (index < shots.length - 1) fire(run, shot, false);
      return launch;
    }),
  );
}

/** The tick of every shot. */
export function launchTicks({ blueprint, shots, orders }: Game): number[] {
  return withRun(Run.start(blueprint), (run) => {
    const player = new ShotPlayer(run, shots, false, orders);
    const ticks: number[] = [];
    while (ticks.length < shots.length && !player.done) {
      const { tick } = run;
      player.step();
      if (run.shotsFired > ticks.length) ticks.push(tick);
    }
    return ticks;
  });
}

/** Like `replay`, but fires the timed shots by the clock. The result has the waits that this came to. */
export function replayOnTime({ blueprint, shots, orders, launches }: Game & { launches: Launches }): Attempt {
  if (shots.length === 0) return replay({ blueprint, shots, orders });
  return withRun(Run.start(blueprint), (run) => {
    for (const [index, shot] of shots.entries()) {
      const launch = launches[index] ?? null;
      if (run.phase !== 'aiming') break;
      fire(
        run,
        launch === null ? shot : onTime(blueprint, shot, launch, run.tick),
        index === shots.length - 1,
        orders,
      );
    }
    return attemptOf(run);
  });
}
