import { expect, test } from 'vitest';
import { soakShots } from '../../support/soak.ts';

test('in 25 shots at random levels nothing panics, is NaN, enters a fixed solid or parts from its clone', () => {
  expect(soakShots(0, 25)).toEqual([]);
});
