import type { Vec } from '../../math/vec.ts';
import { toTicks } from '../../sim/constants.ts';
import { Run, withRun } from '../../sim/run.ts';
import { ShotPlayer } from '../../sim/slingshot/shot-player.ts';
import { attemptOf, type Attempt, type Game } from './play.ts';

/** Plays a game for as long as a player did, or until it is decided. */
export function replayFor({
  blueprint,
  shots,
  orders,
  ticks,
}: Game & { ticks: number }): Attempt & { ticks: number } {
  return withRun(Run.start(blueprint), (run) => {
    const player = new ShotPlayer(run, shots, true, orders);
    while (run.tick < ticks && run.outcome === null) player.step();
    return { ...attemptOf(run), ticks: run.tick };
  });
}

const TRAIL = { everyTicks: 3, longestTicks: toTicks(6) };

/** The path of each shot's bird, up to the first thing that it hits. */
export function traceShots({ blueprint, shots, orders }: Game): Vec[][] {
  return withRun(Run.start(blueprint), (run) => {
    const player = new ShotPlayer(run, shots, false, orders);
    const trails: Vec[][] = [];
    let flying: string | undefined;
    while (!player.done && (flying !== undefined || trails.length < shots.length)) {
      const events = player.step();
      const launch = events.find(({ type }) => type === 'launched');
      if (launch) trails.push([blueprint.sling!.position]);
      flying = launch?.id ?? flying;
      if (flying === undefined) continue;
      const hasLanded = events.some(
        (event) =>
          (event.type === 'hit' && [event.id, event.other].includes(flying!)) ||
          (event.type === 'vanished' && event.id === flying),
      );
      if (hasLanded || run.ticksInPhase % TRAIL.everyTicks === 0)
        trails.at(-1)!.push(run.bodies().findLast(({ spec }) => spec.id === flying)!.position);
      if (hasLanded || run.phase !== 'flying' || run.ticksInPhase > TRAIL.longestTicks) flying = undefined;
    }
    return trails;
  });
}
