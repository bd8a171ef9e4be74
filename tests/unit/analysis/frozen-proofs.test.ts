import { expect, test } from 'vitest';
import type { BirdKind, Level, Shot } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import { alongAFuse, behindAWall, downAShaft } from '../../support/bot-levels.ts';
import { ground, hut, levelOf, sling } from '../../support/levels.ts';
import { play, shot } from '../../support/runs.ts';

const inAHut = (bird: BirdKind) => levelOf([ground(), sling([bird]), ...hut()]);

// Designers' saved proofs are like these. Do not record them again: a change that loses one breaks theirs too.
const PROOFS: [BirdKind, (bird: BirdKind) => Level, Shot][] = [
  ['red', inAHut, shot(12.457, 1)],
  ['red', () => alongAFuse('tnt'), shot(3.888, 1)],
  ['chuck', inAHut, shot(10.356, 1, 0.45)],
  ['blue', inAHut, shot(11.547, 1, 0.533)],
  ['bomb', inAHut, shot(53.349, 0.754, 1.683)],
  ['matilda', downAShaft, shot(76.372, 1, 2.5)],
  ['terence', inAHut, shot(12.774, 1)],
  ['hal', behindAWall, shot(64.291, 0.846, 1.817)],
  ['bubbles', inAHut, shot(12.886, 1, 1.1)],
];

test.each(PROOFS)('frozen proof %# still wins, with %s', (bird, levelWith, proof) => {
  const { outcome, idsOf } = play(levelWith(bird), [proof]);
  expect([outcome, idsOf('ability').length]).toEqual([
    'won',
    DEFAULT_TUNING.birds[bird]!.ability === 'none' ? 0 : 1,
  ]);
});

test('they cover every bird', () => {
  expect(new Set(PROOFS.map(([bird]) => bird))).toEqual(new Set(Object.keys(DEFAULT_TUNING.birds)));
});
