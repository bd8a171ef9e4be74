import { parseDecimal, twoReadingsOf } from '../../src-shared/math/scalar.ts';

const withPlainMinus = (text: string): string => text.replace('−', '-');

/** Takes `0.5` and `0,5`. Anything that is not one number gives null, never zero. */
export function parseNumber(text: string): number | null {
  const number = parseDecimal(withPlainMinus(text));
  return Number.isFinite(number) ? number : null;
}

/**
 * Parses a number field's text, or says why it is rejected. `most` is the field's maximum: if 1200 would exceed it,
 * `1,200` can only mean 1.2.
 */
export function readNumber(text: string, most = Infinity): { value: number } | { complaint: string } {
  const readings = twoReadingsOf(withPlainMinus(text));
  if (readings && readings[0] <= most)
    return { complaint: `“${text.trim()}” can be read two ways. Type ${readings.join(' or ')}.` };
  const value = parseNumber(text);
  if (value !== null) return { value };
  const isGrouped = /^[+−-]?\d{1,3}([,.'’\s]\d{3})+([,.]\d+)?$/.test(text.trim());
  return {
    complaint: isGrouped
      ? `“${text.trim()}” is not a number here. Leave out the marks between thousands.`
      : `“${text}” is not a number.`,
  };
}
