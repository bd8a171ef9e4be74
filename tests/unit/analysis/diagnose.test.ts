import { expect, test } from 'vitest';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { block, ground, hut, levelOf, motion, pig, prop, sling } from '../../support/levels.ts';

const found = (...objects: Parameters<typeof levelOf>[0]) =>
  diagnose(levelOf([ground(), ...objects])).map(({ kind, ids }) => [kind, ...ids.toSorted()]);

test('a sound level, a pig under an arch, and a block high above the world have no problems', () => {
  expect(
    found(
      sling(['red']),
      ...hut(),
      prop('arch', 'arch', [600, 960]),
      pig('under', [600, 980]),
      block('high', [900, -500], [40, 40]),
    ),
  ).toEqual([]);
});

test('bodies overlap only when they would push each other apart', () => {
  const pair = (changes: object) =>
    found(
      block('a', [500, 500], [40, 40], 'wood', changes),
      block('b', [520, 500], [40, 40], 'wood', changes),
    );
  expect(pair({})).toEqual([['overlap', 'a', 'b']]);
  expect([pair(motion('fixed')), pair({ roles: { motion: 'moving', collides_with: ['terrain'] } })]).toEqual([
    [],
    [],
  ]);
  expect(found(pig('sunk', [500, 990]))).toEqual([['overlap', 'ground', 'sunk']]);
});

test('missing props come first and are counted, then no pigs, no birds and what is outside', () => {
  const lost = (id: string) => ({ ...block(id, [500, 500], [40, 40]), asset_id: 'res://gone.prop' });
  expect(found(block('far', [2500, 500], [40, 40]), sling([]), lost('a'), lost('b'))).toEqual([
    ['missing_asset', 'a', 'b'],
    ['game'],
    ['game', 'sling'],
    ['outside', 'far'],
  ]);
});
