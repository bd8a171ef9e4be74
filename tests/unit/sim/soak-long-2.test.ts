import { expect, test } from 'vitest';
import { soakShots } from '../../support/soak.ts';

// The 20,000 shots are in two files, because each file has a core to itself.
test.each([5, 6, 7, 8])(
  'part %i of 20,000 shots at random levels has no fault',
  { tags: ['slow'] },
  (part) => {
    expect(soakShots(part * 100_000, 2500)).toEqual([]);
  },
);
