import { describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { mergeFile } from '../../../src-main/documents/merge.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { hang } from '../../support/contraptions.ts';
import { ASSETS, block, levelOf, withObject, withScene } from '../../support/levels.ts';
import { simulate } from '../../support/runs.ts';

const CRATE = {
  type: 'prop',
  stage_object_id: 'crate',
  asset_id: 'res://content/props/crate.prop',
  position: [500, 500],
};
const LIFT = { ...CRATE, stage_object_id: 'lift', roles: { motion: 'kinematic' } };
const JOINT = { type: 'joint', stage_object_id: 'joint', kind: 'hinge', a: 'crate', anchor_b: [500, 500] };

/** With the object on line 3. */
const textOf = (object: object, version = '1.5') =>
  `{"version": "${version}", "objects": [\n${JSON.stringify(CRATE)},\n${JSON.stringify(object)}\n]}`;
const read = (text: string) => readText(SCENE, text, 'a.scene');

describe('bad input', () => {
  test.each<[string, object, string, RegExp]>([
    ['a missing end', { ...JOINT, b: 'gone' }, 'b', /gone/],
    ['a joint to itself', { ...JOINT, b: 'crate' }, 'b', /itself/],
    ['reversed limits', { ...JOINT, limits: [30, -30] }, 'limits', /reversed/],
    ['a hinge whose anchors are apart', { ...JOINT, anchor_b: [500, 600] }, 'anchor_b', /torn apart by 100/],
    ['an empty path', { ...LIFT, path: { points: [] } }, 'path.points', /empty/],
    [
      'a path on a prop that falls',
      { ...LIFT, roles: {}, path: { points: [[9, 9]] } },
      'path',
      /not kinematic/,
    ],
  ])('%s is warned of at its place, runs, and is saved back whole', (_, object, path, message) => {
    const { value, warnings } = read(textOf(object));
    expect(warnings).toMatchObject([
      { line: 3, path: `objects[1].${path}`, message: expect.stringMatching(message) },
    ]);
    expect(simulate({ scene: value, assets: ASSETS, tuning: {} }, 0.2).body('crate').gone).toBeNull();
    expect(JSON.parse(canonicalText(SCENE, value)).objects[1]).toMatchObject(object);
  });

  test.each<[object, string]>([
    [{ ...JOINT, kind: 'rope', length: -5 }, 'length'],
    [{ ...JOINT, kind: 'glue' }, 'kind'],
    [{ ...JOINT, breaks_at: 0 }, 'breaks_at'],
    [{ ...JOINT, limits: [5] }, 'limits'],
    [{ ...LIFT, mass: 0 }, 'mass'],
    [{ ...LIFT, path: { points: [[1, 1]], speed: -1 } }, 'path.speed'],
  ])('%j is refused at its place', (object, path) => {
    expect(() => read(textOf(object))).toThrow(
      expect.objectContaining({
        problems: [expect.objectContaining({ line: 3, path: `objects[1].${path}` })],
      }),
    );
  });
});

test('a weld between a mover and a fixed prop is warned of', () => {
  const objects = [
    { ...LIFT, spin: 10 },
    { ...CRATE, roles: { motion: 'fixed' } },
    { ...JOINT, kind: 'weld', b: 'lift' },
  ];
  expect(read(JSON.stringify({ version: '1.5', objects })).warnings).toMatchObject([
    { id: 'joint', message: expect.stringMatching(/does nothing/) },
  ]);
});

describe('versions', () => {
  test.each<object>([
    JOINT,
    { ...LIFT, spin: 5 },
    { ...LIFT, mass: 2 },
    { type: 'area', stage_object_id: 'pond', position: [0, 0], size: [9, 9], water: {} },
  ])('a scene with %j is read under either number, and written as 1.5', (object) => {
    const [older, newer] = [read(textOf(object, '1.4')), read(textOf(object))];
    expect([older.value, older.warnings]).toEqual([newer.value, []]);
    expect(JSON.parse(canonicalText(SCENE, older.value)).version).toBe('1.5');
  });

  test('an older scene’s own keys of the same names are kept as properties, and it stays 1.4', () => {
    const own = { ...LIFT, path: 'art/lift.png', mass: 'heavy', properties: { mass: 1 } };
    const { value, warnings } = read(textOf(own, '1.4'));
    expect(new Set(warnings.map(({ path }) => path))).toEqual(
      new Set(['objects[1].mass', 'objects[1].path']),
    );
    expect(JSON.parse(canonicalText(SCENE, value))).toMatchObject({
      version: '1.4',
      objects: [{}, { properties: { mass: 1, mass_: 'heavy', path: 'art/lift.png' } }],
    });
  });

  test('an older scene’s own kind of joint is kept whole', () => {
    const { value } = read(textOf({ type: 'joint', stage_object_id: 'old', bodies: ['x', 'y'] }, '1.4'));
    expect(JSON.parse(canonicalText(SCENE, value)).objects[1]).toEqual({
      type: 'custom_joint',
      stage_object_id: 'old',
      bodies: ['x', 'y'],
    });
  });
});

describe('merging', () => {
  const weight = block('weight', [500, 500], [40, 40], 'metal', { name: 'Weight' });
  const rope = hang('rope', weight, [500, 200]);
  const [bare, base] = [levelOf([weight]), levelOf([weight, rope])];
  const merge = (...[from, ours, theirs]: Level[]) =>
    mergeFile(
      SCENE,
      { base: from!.scene, ours: ours!.scene, theirs: theirs!.scene },
      {},
      { surroundings: { assets: ASSETS, tuning: {} } },
    );

  test('changes to different keys of a joint both stand', () => {
    const { merged, conflicts } = merge(
      base,
      withObject(base, 'rope', { cuttable: true }),
      withObject(base, 'rope', { length: 350 }),
    );
    expect([conflicts, merged.objects[1]]).toEqual([[], { ...rope, cuttable: true, length: 350 }]);
  });

  test('a conflict over an anchor is named plainly', () => {
    const moved = (x: number) => withObject(base, 'rope', { anchor_b: [x, 200] });
    expect(merge(base, moved(400), moved(600)).conflicts.map(({ place }) => place)).toEqual([
      ['Rope', 'Second anchor'],
    ]);
  });

  test('deleting what the other side has hung on a rope is asked about', () => {
    expect(merge(bare, withScene(bare, { objects: [] }), base).conflicts).toMatchObject([
      { objects: ['weight'] },
    ]);
  });
});
