import { lerp } from '../math/scalar.ts';

/** A level is off the curve by more than this. Less may be the noise of the measure. */
export const CURVE_TOLERANCE = 1;

/** The difficulty that a curve asks of each of `count` levels. It stretches when levels come and go. */
export function wantedDifficulties(curve: readonly number[], count: number): number[] {
  return Array.from({ length: count }, (_, index) => {
    const at = count > 1 ? (index * (curve.length - 1)) / (count - 1) : 0;
    const before = Math.floor(at);
    return Math.round(10 * lerp(curve[before]!, curve[before + 1] ?? curve[before]!, at - before)) / 10;
  });
}

/** False while either is unknown. */
export function isOffCurve(difficulty: number | null, wanted: number | null): boolean {
  return (
    difficulty !== null &&
    wanted !== null &&
    Math.round(10 * Math.abs(difficulty - wanted)) > 10 * CURVE_TOLERANCE
  );
}

/** What a swap must gain to be worth disturbing two levels for. */
const LEAST_GAIN = 0.25;

/**
 * A better order for levels of these difficulties, as their present places. It swaps pairs, the best swap first, so a
 * level moves only to help one that is off the curve. A level that is not measured stays where it is.
 */
export function orderForCurve(difficulties: (number | null)[], wanted: number[]): number[] {
  const order = [...difficulties.keys()];
  const costOf = (level: number, place: number): number => {
    const [difficulty, aim] = [difficulties[level]!, wanted[place]!];
    const gap = Math.abs(difficulty - aim);
    return isOffCurve(difficulty, aim) ? 1 + gap * gap : 0;
  };
  const places = order.filter((place) => difficulties[place] !== null);
  for (;;) {
    let best = { gain: LEAST_GAIN, a: -1, b: -1 };
    for (const a of places.filter((place) => costOf(order[place]!, place) > 0))
      for (const b of places) {
        const [first, second] = [order[a]!, order[b]!];
        // Of two equal swaps, the shorter wins.
        const gain =
          costOf(first, a) +
          costOf(second, b) -
          costOf(first, b) -
          costOf(second, a) -
          Math.abs(a - b) / 1000;
        if (gain > best.gain) best = { gain, a, b };
      }
    if (best.a < 0) return order;
    [order[best.a], order[best.b]] = [order[best.b]!, order[best.a]!];
  }
}
