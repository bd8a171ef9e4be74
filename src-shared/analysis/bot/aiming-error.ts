import { seededRandom, type Random } from '../../math/random.ts';
import { clamp, round3 } from '../../math/scalar.ts';
import type { Shot } from '../../model/scene.ts';
import { toTicks } from '../../sim/constants.ts';

/** The largest error assumed of a careful player, in degrees, as a fraction of the full draw, and in seconds. */
export const AIMING_ERROR = { angle: 1, power: 0.02, seconds: 0.05 };

/** The largest error, in seconds, in firing at a moment that has to be judged from something that moves. */
export const TIMING_ERROR = 0.1;

const SEED = 7;

/** One value from each of `count` equal parts of −1 to 1, shuffled, so that even a few cover the range. */
function spread(count: number, random: Random): number[] {
  return Array.from({ length: count }, (_, part) => ({
    value: (2 * (part + random())) / count - 1,
    place: random(),
  }))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);
}

/** By shot and then by copy, from −1 to 1. */
function errorsOf(
  shots: Shot[],
  copies: number,
  seed: number,
): Record<'angle' | 'power' | 'tap' | 'wait', number[]>[] {
  const random = seededRandom(SEED + seed);
  const next = (): number[] => spread(copies, random);
  return shots.map(() => ({ angle: next(), power: next(), tap: next(), wait: next() }));
}

/** For each of the copies that `withAimingError` makes, the ticks by which each timed shot is late. */
export function timingErrors(shots: Shot[], copies: number, seed = 0): number[][] {
  const errors = errorsOf(shots, copies, seed);
  return Array.from({ length: copies }, (_, copy) =>
    errors.map(({ wait }) => toTicks(wait[copy]! * TIMING_ERROR)),
  );
}

/**
 * Returns `copies` copies of a list of shots, with a random error on each shot. The errors depend only on a shot's
 * index, so lists that start with the same shots get the same errors on those shots.
 */
export function withAimingError(
  shots: Shot[],
  copies: number,
  seed = 0,
  waitError = AIMING_ERROR.seconds,
): Shot[][] {
  const errors = errorsOf(shots, copies, seed);
  const late = (seconds: number, error: number, most = AIMING_ERROR.seconds): number =>
    round3(Math.max(0, seconds + error * most));
  return Array.from({ length: copies }, (_, copy) =>
    shots.map(({ angle, power, ability_at: tap, wait }, index) => {
      const error = errors[index]!;
      return {
        angle: round3(angle + error.angle[copy]! * AIMING_ERROR.angle),
        power: clamp(round3(power * (1 + error.power[copy]! * AIMING_ERROR.power)), 0, 1),
        ability_at: tap === null ? null : late(tap, error.tap[copy]!),
        ...(wait !== undefined && { wait: late(wait, error.wait[copy]!, waitError) }),
      };
    }),
  );
}
