import { expect, test } from 'vitest';
import { soakShots } from '../../support/soak.ts';

test('in 100 shots at random levels nothing panics, is NaN, enters a fixed solid or parts from its clone', () => {
  expect(soakShots(0, 100)).toEqual([]);
});
