import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { ROOT } from '../../support/files.ts';
import { block, ground, hut, levelOf, motion, prop, sling } from '../../support/levels.ts';
import { shot, simulate } from '../../support/runs.ts';

/** The pigs' figures when these hashes were recorded, so that a change to the table cannot hide one to the physics. */
const pigs = {
  small: { damage_threshold: 0.3, hit_points: 1.6 },
  medium: { damage_threshold: 0.5, hit_points: 3.6 },
  large: { damage_threshold: 0.8, hit_points: 7 },
};

const identityOf = (level: Level) => [
  simulate({ ...level, tuning: { pigs } }, 4, [shot(20, 1)]).hash,
  fingerprintOf(level),
];

// Saved proofs depend on their staying the same.
test.each([
  ['tests/fixtures/frozen/scene-1.4', '733eb6f1ff0e5e86', 'f480bfa997c3fc72'],
  ['tests/fixtures/samples/first-tower', 'a7fca1e2552703aa', 'cd4a89116cb5ae75'],
  ['tests/fixtures/samples/version-1.0', 'ecc46dda49e1539d', '3d7687f4aed52a25'],
  ['tests/fixtures/samples/version-1.3', '41ea3073ff0ccc93', '14ecaa926688c0ac'],
  ['tests/fixtures/frozen/scene-1.4-tower', '63a18525a2139c0a', 'e9900d948dac64e3'],
  ['content/samples/first-steps/levels/powder-bridge', '1209becfcc4c7606', '1d31bd62f33c98c4'],
  ['content/samples/first-steps/levels/sky-island', '733eb6f1ff0e5e86', 'f480bfa997c3fc72'],
])('%s keeps its hash and its fingerprint', async (path, hash, fingerprint) => {
  expect(identityOf(await loadLevelFile(join(ROOT, `${path}.scene`)))).toEqual([hash, fingerprint]);
});

test('so does a scene with groups and with kinematic props', () => {
  const level = levelOf([
    ground(),
    sling(['red']),
    { type: 'group', stage_object_id: 'hut' },
    ...hut(1500).map((object) => ({ ...object, parent: 'hut' })),
    block('shelf', [900, 700], [160, 20], 'wood', motion('kinematic')),
    prop('ball', 'ball', [900, 600]),
    block('sunk', [1100, 990], [40, 60], 'ice', motion('kinematic')),
    block('outside', [2600, 500], [40, 40], 'wood', motion('kinematic')),
  ]);
  expect(identityOf(level)).toEqual(['68349364cc553585', '5e0cd25cfbfb127d']);
});
