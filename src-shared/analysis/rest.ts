import { wrapDegrees } from '../math/angle.ts';
import { dot, length, subtract, withLength, type Vec } from '../math/vec.ts';
import { gravityOn, type Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import type { RunSnapshot } from '../sim/run.ts';
import type { Observation, ObservedBody, ObserveInput, WatchMode } from './jobs/observe.ts';
import type { Overload } from './overloads.ts';
import type { Work } from './pool.ts';

/** A level is at rest if, for `seconds`, nothing is damaged and nothing moves or turns by more than these limits. */
export const REST = { seconds: 4, units: 1, degrees: 0.5 };

/** The most units that a body may bounce as PLAY starts. A tall stack bounces while its contacts take up the load. */
const BOUNCE = 4;

/** Units that the top of a thin column may lean sideways as PLAY starts. It does so from any starting pose. */
const LEAN = 2.5;

/** With sleeping off for `seconds`, a swaying stack stays within these limits, and a toppling post does not. */
const SWAY = { seconds: 12, units: 60, degrees: 5 };

/** Ticks per job, few enough for cancelling to feel immediate. */
const STRETCH_TICKS = toTicks(0.5);

export interface RestReport {
  atRest: boolean;
  /** The first objects seen to move, take damage or leave the world. */
  restless: string[];
  /** The joints that would break. A level with any is not at rest, even if nothing moves while they hold. */
  overloads?: Overload[];
}

export interface Sighting extends Omit<Observation, 'snapshot'> {
  seconds: number;
}

/** Simulates a level from the start with no slingshot, and yields its state every `stretch` ticks without end. */
export async function* watch(
  blueprint: Blueprint,
  work: Work,
  { stretch = STRETCH_TICKS, mode = 'awake' }: { stretch?: number; mode?: WatchMode } = {},
): AsyncGenerator<Sighting, never> {
  const unplayed = { ...blueprint, sling: null };
  let from: RunSnapshot | null = null;
  for (let ticks = stretch; ; ticks += stretch) {
    const input: ObserveInput = { blueprint: unplayed, mode, from, ticks: stretch };
    const { snapshot, ...seen }: Observation = await work.pool.run('observe', input, work.signal);
    from = snapshot;
    yield { seconds: toSeconds(ticks), ...seen };
  }
}

/** Watches until a body passes the limits, takes damage or leaves the world, or else until the time is up. */
async function watchForStrays(
  blueprint: Blueprint,
  mode: WatchMode,
  limits: typeof REST,
  work: Work,
): Promise<RestReport> {
  const stretches = watch(blueprint, work, { mode });
  for (;;) {
    const { seconds, bodies, overloads } = (await stretches.next()).value;
    const restless = bodies
      .filter(
        ({ shift, turn, damaged, lost }) => damaged || lost || shift > limits.units || turn > limits.degrees,
      )
      .map(({ id }) => id);
    if (restless.length === 0)
      work.onProgress?.({ label: 'Checking that it stands', share: seconds / limits.seconds });
    if (restless.length === 0 && seconds < limits.seconds) continue;
    return overloads.length > 0
      ? { atRest: false, restless, overloads }
      : { atRest: restless.length === 0, restless };
  }
}

function isWherePlaced({ position, rotation }: ObservedBody, spec: BodySpec, gravity: Vec): boolean {
  const turn = spec.outline.type === 'circle' ? 0 : Math.abs(wrapDegrees(rotation - spec.rotation));
  const shift = subtract(position, spec.position);
  const drop = Math.abs(dot(shift, withLength(gravity, 1)));
  return drop <= REST.units && length(shift) <= LEAN && turn <= REST.degrees;
}

async function sleepsInPlace(blueprint: Blueprint, work: Work): Promise<boolean> {
  for await (const { seconds, bodies, asleep } of watch(blueprint, work, { mode: 'as_played' })) {
    if (bodies.some(({ shift, damaged, lost }) => damaged || lost || shift > BOUNCE)) break;
    if (asleep)
      return bodies.every((body, index) =>
        isWherePlaced(body, blueprint.bodies[index]!, gravityOn(blueprint, body.id)),
      );
    if (seconds >= REST.seconds) break;
  }
  return false;
}

/** The quick and strict test: nothing moves, even with sleeping off. Most levels that are at rest pass it. */
export function checkStill(blueprint: Blueprint, work: Work): Promise<RestReport> {
  return watchForStrays(blueprint, 'awake', REST, work);
}

/**
 * A level is also at rest if PLAY puts it to sleep in place, even though a ball would creep or a stack sway with
 * sleeping off. A post just past its tipping point also falls asleep upright, so nothing may topple with sleeping off.
 */
export async function checkRest(blueprint: Blueprint, work: Work): Promise<RestReport> {
  const still = await checkStill(blueprint, work);
  if (still.restless.length === 0 || !(await sleepsInPlace(blueprint, work))) return still;
  return watchForStrays(blueprint, 'no_rolling', SWAY, work);
}
