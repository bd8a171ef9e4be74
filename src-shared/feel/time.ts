import { lerp, clamp } from '../math/scalar.ts';
import type { HitstopStep, TimeScaleStep } from '../model/scene.ts';
import type { ActiveEffect } from './effect.ts';

/** The longest that stacked hitstops can pause the world, in ticks. */
export const LONGEST_HITSTOP = 30;

export function stackHitstop(left: number, ticks: number, stacking: HitstopStep['stacking']): number {
  if (stacking === 'restart') return ticks;
  return Math.min(LONGEST_HITSTOP, stacking === 'add' ? left + ticks : Math.max(left, ticks));
}

/** Uses the slowest of the steps with the highest priority. An intensity above 1 does not make a step stronger. */
export function timeScaleOf(ramps: ActiveEffect<TimeScaleStep>[]): number {
  if (ramps.length === 0) return 1;
  const priority = Math.max(...ramps.map(({ step }) => step.priority));
  return Math.min(
    ...ramps
      .filter(({ step }) => step.priority === priority)
      .map(({ step, level, effect }) => lerp(1, step.scale, clamp(level / Math.max(1, effect.gain), 0, 1))),
  );
}
