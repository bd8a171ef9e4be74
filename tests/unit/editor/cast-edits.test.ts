import { beforeAll, describe, expect, test } from 'vitest';
import { TUNING } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { limitsOf } from '../../../src-renderer/features/cast/quantities.ts';
import { reportOn } from '../../../src-renderer/features/cast/range-report.ts';
import { rangeFor, tryShot, usualAim, type Lineup } from '../../../src-renderer/features/cast/range.ts';
import { libraryGroups } from '../../../src-renderer/features/library/entries.ts';
import { freeKey, portableEntries, withoutEntry } from '../../../src-shared/model/cast-edits.ts';
import { castUsesIn } from '../../../src-shared/model/cast-uses.ts';
import { createScene } from '../../../src-shared/model/create.ts';
import { BIRD_KINDS, slingshotOf, type TuningOverrides } from '../../../src-shared/model/scene.ts';
import { applyTuningChanges, changeTo } from '../../../src-shared/model/tuning-changes.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { loadPhysics } from '../../../src-shared/sim/run.ts';
import { ASSETS, block } from '../../support/levels.ts';

test.each(['__proto__', 'constructor', 'a.b c'])(
  '%s is a key like any other, and outlasts its last value',
  (id) => {
    const added = applyTuningChanges({}, [changeTo({}, ['materials', id], { mass: 9 })]);
    expect(entryOf(added, 'materials', id).mass).toBe(9);
    const emptied = applyTuningChanges(added, [changeTo(added, ['materials', id, 'mass'], null)]);
    expect(JSON.stringify(emptied)).toBe(`{"materials":{"${id}":{}}}`);
  },
);

test('a new key is the name as a slug, and is never taken', () => {
  const names = ['Rotten oak!', 'Wood', 'Кость', '???'];
  expect(names.map((name) => freeKey({}, 'materials', name))).toEqual([
    'rotten_oak',
    'wood_2',
    'кость',
    'new',
  ]);
});

test("a field's limits are the schema's", () => {
  expect(limitsOf(['birds', 'red', 'splits'])).toEqual({ min: 2, max: 9, isWhole: true });
  expect(limitsOf(['pigs', 'small', 'hit_points'])).toEqual({ min: 0.001, max: undefined, isWhole: false });
  expect(limitsOf(['launch', 'speed']).max).toBe(3000);
});

describe('an entry keeps its values', () => {
  const tuning: TuningOverrides = {
    birds: {
      bomb: { mass: 2 },
      keg: { like: 'bomb', radius: 30, blast_radius: 500, colour: '#112233' },
      big_keg: { like: 'keg', radius: 40 },
      balloon: { like: 'keg', ability: 'inflate' },
    },
  };
  const valuesOf = (from: TuningOverrides, id: string) => ({
    ...entryOf(from, 'birds', id),
    lineage: null,
    looksLike: null,
  });
  const expectSame = (changed: TuningOverrides) => {
    const { value, warnings } = readText(TUNING, JSON.stringify(changed), '');
    expect(warnings).toEqual([]);
    for (const id of ['big_keg', 'balloon']) expect(valuesOf(value, id)).toEqual(valuesOf(tuning, id));
  };

  test('when what it is like is deleted', () =>
    expectSame(withoutEntry(tuning, { group: 'birds', id: 'keg' })));

  test('when it is carried to another project', () =>
    expectSame(
      portableEntries(
        tuning,
        ['big_keg', 'balloon', 'red'].map((id) => ({ group: 'birds', id })),
      ),
    ));
});

test('new levels and built-in structures use nothing that is hidden', () => {
  const tuning: TuningOverrides = {
    materials: { wood: { hidden: true }, bone: { like: 'wood' } },
    birds: { red: { hidden: true }, pebble: { like: 'red' } },
  };
  expect(slingshotOf(createScene('New', (prefix) => prefix, tuning))!.birds).toEqual([
    'pebble',
    'pebble',
    'pebble',
  ]);
  const stamped = (builtIn: boolean) =>
    libraryGroups(
      {},
      [{ id: 'hut', name: 'Hut', builtIn, objects: [block('a', [0, 0], [9, 9])], rules: [] }],
      'bone',
      tuning,
    )
      .flatMap(({ entries }) => entries)
      .flatMap(({ placing }) => (placing.key === 'hut' && 'objects' in placing ? castUsesIn(placing) : []))
      .map(({ id }) => id);
  expect([stamped(true), stamped(false)]).toEqual([['bone'], ['wood']]);
});

describe('the test range', () => {
  beforeAll(loadPhysics);

  function trialOf(lineup: Partial<Lineup> & Pick<Lineup, 'tried'>, tuning: TuningOverrides = {}) {
    const range = rangeFor(
      { materials: 'wood', pigs: 'medium', birds: 'red', ...lineup },
      { assets: ASSETS, tuning },
    );
    const trial = tryShot(range, usualAim(range));
    return { ...trial, ...reportOn(trial, lineup.tried) };
  }

  test.each([
    [{}, 'destroyed by one shot'],
    [{ hit_points: 100 }, 'such shots'],
    [{ damage_threshold: 100 }, 'under its threshold'],
    [{ breaks: false }, 'never breaks'],
  ])('says what a shot does to wood with %j', (wood, verdict) => {
    expect(trialOf({ tried: 'materials' }, { materials: { wood } }).verdict).toContain(verdict);
  });

  test('weighs a target in the shape of its prop', () => {
    const tuning = { pigs: { crate: { prop: 'res://content/props/box.prop' } } };
    expect(trialOf({ tried: 'pigs', pigs: 'crate' }, tuning).figures['Weight']).toBe('0.64 kg');
  });

  test.each(BIRD_KINDS)('uses the ability of %s, and does damage with it', (birds) => {
    const { shot, events } = trialOf({ tried: 'birds', birds });
    expect(shot.ability_at !== null).toBe(entryOf({}, 'birds', birds).ability !== 'none');
    expect(events.some(({ type }) => type === 'damaged')).toBe(true);
  });
});
