import { expect, test } from 'vitest';
import { soak, soakShots } from '../../support/soak.ts';

test('in 25 shots at random levels nothing panics, is NaN, enters a fixed solid or parts from its clone', () => {
  expect(soakShots(0, 25)).toEqual([]);
});

test.each([
  ['lifted under a ceiling', 200_120],
  ['on a ball that spins', 200_214],
])('the hips of a stickman who is %s stay out of fixed solids', (_, seed) => {
  expect(soak(seed).fault).toBeNull();
});
