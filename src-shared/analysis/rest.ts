import type { Blueprint } from '../sim/blueprint.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import type { RunSnapshot } from '../sim/run.ts';
import type { Observation, ObservedBody } from './jobs/observe.ts';
import type { Work } from './pool.ts';

/** A level is at rest when, for this long, nothing is damaged and nothing shifts or turns by more. */
export const REST = { seconds: 4, units: 1, degrees: 0.5 };

/** One job's worth, short enough for cancel to feel immediate. */
const STRETCH_TICKS = toTicks(0.5);

export interface RestReport {
  atRest: boolean;
  /** The first objects seen to move, take damage or leave the world. */
  restless: string[];
}

/** Watches a level from a cold start, with no game being played, for as long as the caller keeps asking. */
export async function* watch(
  blueprint: Blueprint,
  work: Work,
  stretch = STRETCH_TICKS,
): AsyncGenerator<{ seconds: number; bodies: ObservedBody[] }, never> {
  const unplayed = { ...blueprint, sling: null };
  let from: RunSnapshot | null = null;
  for (let ticks = stretch; ; ticks += stretch) {
    const seen: Observation = await work.pool.run(
      'observe',
      { blueprint: unplayed, from, ticks: stretch },
      work.signal,
    );
    from = seen.snapshot;
    yield { seconds: toSeconds(ticks), bodies: seen.bodies };
  }
}

function isRestless({ shift, turn, damaged, lost }: ObservedBody): boolean {
  return damaged || lost || shift > REST.units || turn > REST.degrees;
}

export async function checkRest(blueprint: Blueprint, work: Work): Promise<RestReport> {
  for await (const { seconds, bodies } of watch(blueprint, work)) {
    const restless = bodies.filter(isRestless).map(({ id }) => id);
    if (restless.length > 0) return { atRest: false, restless };
    work.onProgress?.({ label: 'Checking that it stands', share: seconds / REST.seconds });
    if (seconds >= REST.seconds) break;
  }
  return { atRest: true, restless: [] };
}
