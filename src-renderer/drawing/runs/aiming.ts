import { heading } from '../../../src-shared/math/angle.ts';
import { clamp, round3 } from '../../../src-shared/math/scalar.ts';
import { length, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import type { Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';

/** Releasing a weaker draw than this cancels the shot. */
export const MIN_POWER = 0.1;

export const FIRST_AIM: Aim = { angle: 30, power: 0.8 };

/** Degrees and power for one press of an arrow key. */
const AIM_KEYS: Record<string, Aim> = {
  ArrowUp: { angle: 1, power: 0 },
  ArrowDown: { angle: -1, power: 0 },
  ArrowRight: { angle: 0, power: 0.01 },
  ArrowLeft: { angle: 0, power: -0.01 },
};

/** `fullDraw` is how far the pointer travels for full power, in the units of the two points. */
export function aimOfDrag(press: Vec, pointer: Vec, fullDraw: number): Aim {
  const forward = subtract(press, pointer);
  return { angle: round3(-heading(forward)), power: round3(Math.min(1, length(forward) / fullDraw)) };
}

/** Null for a key that does not aim. */
export function aimAfterKey({ angle, power }: Aim, key: string, shift: boolean): Aim | null {
  const change = AIM_KEYS[key];
  if (!change) return null;
  const steps = shift ? 5 : 1;
  return {
    angle: clamp(angle + change.angle * steps, -180, 180),
    power: round3(clamp(power + change.power * steps, MIN_POWER, 1)),
  };
}
