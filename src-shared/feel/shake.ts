import { clamp } from '../math/scalar.ts';
import { add, times, type Vec } from '../math/vec.ts';
import type { FeelLimits, ShakeStep } from '../model/scene.ts';
import { jitter } from './curves.ts';
import { ease } from './easing.ts';
import { strongest, type ActiveEffect } from './effect.ts';

/** Each axis shakes at a different rate, so that the camera does not move along a single line. */
const RATES = { x: 1, y: 1.27, roll: 0.71 };

/** Limits how much new trauma is added, so that a chain of blasts shakes no more than one big blast. */
export class TraumaGate {
  private spent = 0;
  private recent: { trauma: number; left: number; seconds: number }[] = [];

  admit(wanted: number, present: number, limits: FeelLimits): number {
    const tiredness = this.recent.reduce(
      (sum, { trauma, left, seconds }) => sum + (trauma * left) / seconds,
      0,
    );
    const felt = wanted / (1 + limits.shake_fatigue * tiredness);
    const trauma = Math.max(0, Math.min(felt, limits.shake_budget - this.spent, 1 - present));
    this.spent += trauma;
    if (trauma > 0)
      this.recent.push({ trauma, left: limits.fatigue_seconds, seconds: limits.fatigue_seconds });
    return trauma;
  }

  nextTick(seconds: number): void {
    this.spent = 0;
    this.recent = this.recent.filter((entry) => (entry.left -= seconds) > 0);
  }
}

const traumaIn = ({ step, level }: ActiveEffect<ShakeStep>): number => step.trauma * level;

export function traumaOf(shakes: ActiveEffect<ShakeStep>[]): number {
  return clamp(
    shakes.reduce((sum, shake) => sum + traumaIn(shake), 0),
    0,
    1,
  );
}

/** The camera's offset in pixels and roll in degrees. The strongest shake sets the frequency. */
export function shakeOf(shakes: ActiveEffect<ShakeStep>[]): { shift: Vec; roll: number } {
  const leader = strongest(shakes, traumaIn);
  if (!leader) return { shift: [0, 0], roll: 0 };
  const { serial, limits } = leader.effect;
  const trauma = traumaOf(shakes);
  const swing = (rate: number, axis: number): number =>
    trauma * trauma * jitter(serial * 3 + axis, leader.age * leader.step.frequency * rate);
  const leans = shakes.map(({ effect, step, age }) =>
    times(effect.direction, step.bias * effect.gain * (1 - ease('quad_out', age / step.bias_duration))),
  );
  return {
    shift: leans.reduce(add, times([swing(RATES.x, 0), swing(RATES.y, 1)], limits.shake_pixels)),
    roll: swing(RATES.roll, 2) * limits.shake_degrees,
  };
}
