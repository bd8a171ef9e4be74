import { parseDecimal } from '../../src-shared/math/scalar.ts';

/** Takes `0.5` and `0,5`. Anything that is not one number gives null, never zero. */
export function parseNumber(text: string): number | null {
  const number = parseDecimal(text.replace('−', '-'));
  return Number.isFinite(number) ? number : null;
}
