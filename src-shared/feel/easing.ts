import { direction } from '../math/angle.ts';
import type { Ease } from '../model/scene.ts';

/** e to the power of -x, for x from 0 up, in arithmetic that every engine agrees on. */
export function decay(x: number): number {
  const small = x / 1024;
  let value = 1 - small * (1 - (small / 2) * (1 - small / 3));
  for (let doubling = 0; doubling < 10; doubling++) value *= value;
  return value;
}

/** Makes `back_out` overshoot by a tenth. */
const BACK = 1.70158;

/** A fall, then three hops. Each is a parabola that touches 1 at both ends. */
function bounce(share: number): number {
  const time = share * 2.75;
  if (time < 1) return time * time;
  const [from, to] = time < 2 ? [1, 2] : time < 2.5 ? [2, 2.5] : [2.5, 2.75];
  return 1 + (time - from) * (time - to);
}

const EASES: Record<Ease, (share: number, left: number) => number> = {
  linear: (share) => share,
  quad_in: (share) => share * share,
  quad_out: (_, left) => 1 - left * left,
  quad_in_out: (share, left) => (share < 0.5 ? 2 * share * share : 1 - 2 * left * left),
  cubic_in: (share) => share * share * share,
  cubic_out: (_, left) => 1 - left * left * left,
  sine_in_out: (share) => (1 - direction(180 * share)[0]) / 2,
  back_out: (_, left) => 1 - left * left * ((BACK + 1) * left - BACK),
  elastic_out: (share, left) => 1 - left * left * left * direction(900 * share)[0],
  bounce_out: bounce,
};

/** Exactly 0 up to a share of 0, and exactly 1 from a share of 1. */
export function ease(name: Ease, share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : EASES[name](share, 1 - share);
}
