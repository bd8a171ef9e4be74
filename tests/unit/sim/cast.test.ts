import { describe, expect, test } from 'vitest';
import { fingerprintOf, matchesFingerprint } from '../../../src-shared/analysis/fingerprint.ts';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { BIRD_KINDS, MATERIALS, type Level, type TuningOverrides } from '../../../src-shared/model/scene.ts';
import { entryOf, offeredEntries } from '../../../src-shared/model/tuning.ts';
import { block, ground, levelOf, pig, sling } from '../../support/levels.ts';
import { play, shot, shotAt, simulate } from '../../support/runs.ts';

function range(material: string, target: string, bird: string, tuning: TuningOverrides = {}): Level {
  const hut = [
    block('post_a', [1340, 940], [20, 120], material),
    block('post_b', [1460, 940], [20, 120], material),
    block('roof', [1400, 870], [160, 20], material),
    pig('pig', [1400, 970], target),
  ];
  return { ...levelOf([ground(), sling([bird]), ...hut]), tuning };
}

const hashOf = (level: Level) => play(level, [shotAt(level, [1340, 920], -0.1)]).hash;

describe('an entry that is like another, with no changes, plays to the same poses', () => {
  test.each(MATERIALS)('%s', (like) => {
    const twin = range('twin', 'medium', 'red', {
      materials: { twin: { like, name: 'Twin', colour: '#123456' } },
    });
    expect(hashOf(twin)).toBe(hashOf(range(like, 'medium', 'red')));
  });

  test.each(BIRD_KINDS)('%s', (like) => {
    const tuning = {
      birds: { twin: { like: 'middle' }, middle: { like } },
      pigs: { twin: { like: 'medium' } },
    };
    expect(hashOf(range('wood', 'twin', 'twin', tuning))).toBe(hashOf(range('wood', 'medium', like)));
  });
});

test('an entry follows the retuning of what it is like, but not its name or its hiding', () => {
  const tuning = {
    materials: { wood: { mass: 9, name: 'Oak', hidden: true }, bone: { like: 'wood', points: 7 } },
  };
  expect(entryOf(tuning, 'materials', 'bone')).toMatchObject({
    mass: 9,
    points: 7,
    name: 'Bone',
    base: 'wood',
  });
  const offered = (...inUse: string[]) => offeredEntries(tuning, 'materials', inUse).map(({ id }) => id);
  expect([offered().includes('wood'), offered().at(-1), offered('wood')[0]]).toEqual([false, 'bone', 'wood']);
});

test('another ability starts from its own numbers, and the same one keeps what it inherits', () => {
  const birds = {
    bomb: { blast_radius: 400 },
    mine: { like: 'bomb' },
    puff: { like: 'bomb', ability: 'inflate' as const },
  };
  expect(entryOf({ birds }, 'birds', 'mine')).toMatchObject({ blast_radius: 400, blast_damage: 12 });
  expect(entryOf({ birds }, 'birds', 'puff')).toMatchObject({
    blast_radius: 150,
    blast_damage: 0,
    radius: 24,
  });
});

test("an ability's numbers reach the run", () => {
  const tapped = (own: NonNullable<TuningOverrides['birds']>[string]) =>
    simulate(range('wood', 'medium', 'own', { birds: { own } }), 0.5, [shot(60, 0.8, 0.3)]);
  const birdsOf = (own: Parameters<typeof tapped>[0]) =>
    tapped(own).bodies.filter(({ spec, gone }) => spec.bird && !gone);
  expect(birdsOf({ ability: 'split', splits: 6 })).toHaveLength(6);
  expect(birdsOf({ ability: 'inflate', inflated_radius: 90 })[0]!.spec.outline).toEqual({
    type: 'circle',
    radius: 90,
  });
  expect(tapped({ like: 'bomb', blast_radius: 77 }).events).toContainEqual(
    expect.objectContaining({ radius: 77 }),
  );
});

test('a target takes its shape from a prop, and scores its own points', () => {
  const tuning = { pigs: { keg: { prop: `${BUILT_IN_PROPS}box.prop`, points: 123, hit_points: 0.1 } } };
  const level = { ...levelOf([ground(), sling(['red']), pig('keg', [900, 980], 'keg')]), tuning };
  const { body, outcome, score } = play(level, [shotAt(level, [900, 980])]);
  expect([body('keg').spec.outline, outcome, score]).toEqual([{ type: 'box', size: [40, 40] }, 'won', 123]);
});

describe('the fingerprint', () => {
  const of = (tuning: TuningOverrides, material = 'wood') =>
    fingerprintOf(range(material, 'medium', 'red', tuning));

  test('changes only with what the level uses', () => {
    const unused = {
      materials: { ice: { mass: 9 }, bone: {} },
      pigs: { small: { mass: 9 } },
      birds: { hal: { mass: 1 } },
    };
    const looks = { materials: { wood: { name: 'Oak', colour: '#101010', hidden: true } } };
    expect([of(unused), of(looks)]).toEqual([of({}), of({})]);
    const used: TuningOverrides[] = [
      { materials: { wood: { mass: 9 } } },
      { materials: { wood: { like: 'ice' } } },
      { materials: { wood: { breaks: false } } },
      { pigs: { medium: { width: 50 } } },
      { birds: { red: { ability: 'dash' } } },
      { launch: { speed: 1500 } },
    ];
    expect(new Set([{}, ...used].map((tuning) => of(tuning))).size).toBe(used.length + 1);
  });

  test("follows an own entry's values, and not its key", () => {
    const bone = { like: 'wood', mass: 2 };
    expect(of({ materials: { bone } }, 'bone')).toBe(of({ materials: { ivory: bone } }, 'ivory'));
    expect(of({ materials: { bone } }, 'bone')).not.toBe(
      of({ materials: { bone, wood: { friction: 0.1 } } }, 'bone'),
    );
  });

  test('of a released proof, which also hashed what the level does not use, still matches', () => {
    const materials = { wood: { mass: 4 }, stone: { mass: 7 } };
    // Commit ebf9c87 gives this for the level with that tuning.
    const released = '0b51dc0f095cd83d';
    const matches = (tuning: TuningOverrides) =>
      matchesFingerprint(range('wood', 'medium', 'red', tuning), released);
    expect(matches({ materials })).toBe(true);
    expect(matches({ materials: { ...materials, ice: { mass: 1 }, bone: {} } })).toBe(true);
    expect(matches({ materials: { ...materials, wood: { mass: 5 } } })).toBe(false);
  });
});
