export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Three decimals, the precision of edited numbers in files. Never negative zero. */
export function round3(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function roundPair([x, y]: [number, number]): [number, number] {
  return [round3(x), round3(y)];
}

/** One decimal number, with a point or a comma. Null for any other text, even what `Number` would take. */
export function parseDecimal(text: string): number | null {
  const plain = text.trim().replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : null;
}

/** In `1,200` the comma may separate thousands or decimals. Returns both readings, or null if there is no ambiguity. */
export function twoReadingsOf(text: string): [whole: number, decimal: number] | null {
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text.trim())
    ? [Number(text.replace(',', '')), Number(text.replace(',', '.'))]
    : null;
}

/** Orders text by code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Inverse lerp: where `value` lies between `from` and `to`, clamped to 0–1. */
export function shareBetween(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Eases a share from 0 to 1 in and out. */
export function smoothStep(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Moves towards a target by at most `step`, and lands on it exactly. */
export function approach(value: number, target: number, step: number): number {
  return Math.abs(target - value) <= step ? target : value + Math.sign(target - value) * step;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
