import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROP, SCENE, TUNING } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { Resources } from '../../../src-main/project/resources.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { put, scratchFolder } from '../../support/files.ts';

const readTuning = (tuning: object) => readText(TUNING, JSON.stringify(tuning, null, 1), 'tuning.json');

const placed = (type: string, keys: object) => ({ type, stage_object_id: type, position: [0, 0], ...keys });
const box = (material: string) => placed('prop', { asset_id: `${BUILT_IN_PROPS}box.prop`, material });

function load(scene: object, tuning: object, manner?: 'forgiving') {
  const root = scratchFolder();
  put(join(root, 'tuning.json'), JSON.stringify(tuning));
  put(join(root, 'a.scene'), JSON.stringify({ version: '1.5', ...scene }, null, 1));
  return new Resources(root, manner).loadLevel(join(root, 'a.scene'), 'a.scene');
}

describe('tuning.json', () => {
  test.each([
    [
      { materials: { bone: { like: 'wod' } } },
      /:4:\d+.*materials.bone.like.*no material "wod".*Did you mean "wood"/,
    ],
    [{ birds: { a: { like: 'b' }, b: { like: 'a' } } }, /birds.a.like.*ring: "a" is like "b" is like "a"/],
    [{ pigs: { small: { like: 'small' } } }, /ring: "small" is like "small"/],
    [{ pigs: { imp: { like: 'constructor' } } }, /no target "constructor"/],
    [{ birds: { red: { splits: 2.5 } } }, /birds.red.splits.*whole number/],
    [{ materials: { bone: { colour: 'white' } } }, /materials.bone.colour.*a colour such as/],
    [{ pigs: { imp: { prop: '../../x.prop' } } }, /pigs.imp.prop/],
  ])('%j is refused, with its place', (tuning, message) => {
    expect(() => readTuning(tuning)).toThrow(message);
  });

  test.each([
    [{ bird: {} }, /"bird" is kept but has no effect. Did you mean "birds"/],
    [{ birds: { red: { wingspan: 2 } } }, /birds.red.wingspan.*no effect/],
    [{ birds: { red: { blast_radius: 2 } } }, /because the ability is "none"/],
    [{ materials: { metal: { hit_points: 2 } } }, /never breaks/],
    [{ materials: { Stone: { mass: 2 } } }, /new material.*Did you mean "stone"/],
  ])('%j gets a warning', (tuning, message) => {
    expect(readTuning(tuning).warnings.map(describeProblem)).toEqual([expect.stringMatching(message)]);
  });

  test('is 1.1 only once an older Topple would misread it', () => {
    const versionOf = (tuning: object) => JSON.parse(canonicalText(TUNING, readTuning(tuning).value)).version;
    expect(versionOf({ version: '1.1', materials: { wood: { mass: 2 } } })).toBe('1.0');
    expect(versionOf({ materials: { wood: { name: 'Oak' } } })).toBe('1.1');
    expect(versionOf({ version: '1.0', birds: { red: { mass: 2 } } })).toBe('1.1');
  });
});

describe('a name that is not defined', () => {
  const tuning = { materials: { bone: { like: 'wood' } } };

  test.each([
    [box('bome'), /a.scene:\d+:\d+.*objects\[0\].material.*no material "bome".*Did you mean "bone"/],
    [placed('pig', { kind: 'goblin' }), /objects\[0\].kind.*no target "goblin".*tuning.json/],
    [placed('slingshot', { birds: ['red', 'rock'] }), /objects\[0\].birds\[1\].*no projectile "rock"/],
  ])('%# stops a command, and opens in the editor as a problem', async (object, message) => {
    await expect(load({ objects: [object] }, tuning)).rejects.toThrow(message);
    const level = await load({ objects: [object] }, tuning, 'forgiving');
    expect(level.scene.objects[0]).toMatchObject(object);
    expect(diagnose(level)).toContainEqual(
      expect.objectContaining({ kind: 'unknown_name', ids: [object.type] }),
    );
  });

  test("is the designer's own in a file of 1.4, if it is a pig's kind or the level's goals", async () => {
    const level = await load(
      { version: '1.4', goals: 'Pop them', objects: [placed('pig', { kind: 'boss' })] },
      {},
    );
    expect(level.warnings.map(({ path }) => path)).toEqual(['goals', 'objects[0].kind']);
    expect(JSON.parse(canonicalText(SCENE, level.scene))).toMatchObject({
      version: '1.4',
      custom_goals: 'Pop them',
      objects: [{ size: 'medium', properties: { kind: 'boss' } }],
    });
    expect(diagnose(level).filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

test("a scene or a prop gets the newer version only for a project's own names, or for goals", () => {
  const versionOf = (keys: object) =>
    JSON.parse(
      canonicalText(
        SCENE,
        readText(SCENE, JSON.stringify({ version: '1.5', objects: [], ...keys }), '').value,
      ),
    ).version;
  const scenes = [
    { objects: [box(' Stone'), placed('slingshot', { birds: ['Red'] })], goals: [] },
    { objects: [box('bone')] },
    { objects: [placed('slingshot', { birds: ['rock'] })] },
    { objects: [placed('pig', { kind: 'imp' })] },
    { goals: [{ goal: 'protect', objects: [] }] },
  ];
  expect(scenes.map(versionOf)).toEqual(['1.4', '1.5', '1.5', '1.5', '1.5']);
  const prop = readText(
    PROP,
    '{"name": "Rib", "shape": {"type": "circle", "radius": 9}, "material": "bone"}',
    '',
  ).value;
  expect(canonicalText(PROP, prop)).toContain('"version": "1.1"');
});
