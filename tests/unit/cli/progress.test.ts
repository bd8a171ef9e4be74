import { expect, test } from 'vitest';
import { progressLine } from '../../../src-main/cli/progress.ts';

test('a progress bar fills, fits the terminal, and keeps control characters out of it', () => {
  expect(progressLine({ label: 'Checking\u001b\na', share: 0.5 }, 80)).toBe(
    `${'█'.repeat(12)}${'░'.repeat(12)}  50%  Checking  a`,
  );
  expect(progressLine({ label: 'long'.repeat(40), share: 7 }, 40)).toBe(`${'█'.repeat(24)} 100%  longlong`);
});
