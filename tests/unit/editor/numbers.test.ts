import { expect, test } from 'vitest';
import { readAs } from '../../../src-renderer/features/inspector/custom-properties.ts';
import { readNumber } from '../../../src-renderer/ui/parse-number.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';

test('scores are written with commas between thousands', () => {
  const written = [0, 999, 1000, 28_800, 1_234_567, 1234.5678].map(formatScore);
  expect(written).toEqual(['0', '999', '1,000', '28,800', '1,234,567', '1,234.5678']);
});

test.each([
  ['1,200', '1200 or 1.2'],
  [' −12,345 ', '-12345 or -12.345'],
  ['+999,000', '999000 or 999'],
])('%s is not guessed at', (text, readings) => {
  expect(readNumber(text)).toEqual({ complaint: `“${text.trim()}” can be read two ways. Type ${readings}.` });
});

test.each([
  ['1,2', 1.2],
  ['1,20', 1.2],
  ['0,125', 0.125],
  ['1200,125', 1200.125],
  ['1,2000', 1.2],
  ['1.205', 1.205],
])('%s has one reading', (text, value) => {
  expect(readNumber(text)).toEqual({ value });
});

test('a field too small for thousands takes the comma for a decimal one', () => {
  expect(readNumber('1,200', 10)).toEqual({ value: 1.2 });
});

test.each(['1,200.5', '1.200,5', '1,200,000', '1 200', "1'200"])('%s is refused for its grouping', (text) => {
  expect(readNumber(text)).toEqual({ complaint: expect.stringContaining('between thousands') });
});

test('properties ask too', () => {
  expect(readAs('number', '1,200')).toEqual({ complaint: expect.stringContaining('two ways') });
});
