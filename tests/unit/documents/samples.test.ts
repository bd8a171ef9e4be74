import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MANIFEST, SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { SCENE_HISTORY } from '../../../src-shared/model/migrations.ts';
import { fixture, jsonOf, ROOT } from '../../support/files.ts';

const sample = (name: string) => fixture(`samples/${name}.scene`);
const EVERYTHING = ['terrain', 'props', 'stickmen', 'birds'];

describe('migration', () => {
  test.each(SCENE_HISTORY.migrations.map(({ from }) => from))(
    'version %s keeps what it has and gets defaults for the rest',
    async (version) => {
      const { scene, warnings } = await loadLevelFile(sample(`version-${version}`));
      expect(warnings).toEqual([]);
      expect(scene).toMatchObject({
        version: '1.4',
        name: 'Old yard',
        size: [2400, 1080],
        gravity: [0, 1200],
        rules: [],
      });
      expect(scene.objects[2]).toEqual({
        roles: { motion: 'moving', collides_with: EVERYTHING },
        depth: 'behind',
        use_spots: [],
        ...jsonOf(sample(`version-${version}`)).objects[2],
        wobble_on_impact: false,
      });
    },
  );

  test('each step adds its own key', () => {
    const added = SCENE_HISTORY.migrations.map(
      ({ apply }) => apply({ objects: [{ type: 'prop' }, { type: 'pig' }] })['objects'],
    );
    expect(added).toEqual(
      [
        { roles: { motion: 'moving', collides_with: EVERYTHING } },
        { depth: 'behind' },
        { use_spots: [] },
        { wobble_on_impact: false },
      ].map((keys) => [{ type: 'prop', ...keys }, { type: 'pig' }]),
    );
  });

  test('a bare list of files becomes one episode', () => {
    expect(readText(MANIFEST, '["a.scene", "levels\\\\b.scene"]', 'levels.json')).toMatchObject({
      migratedFrom: 'unversioned',
      value: { version: '1.0', episodes: [{ levels: [{ file: 'a.scene' }, { file: 'levels/b.scene' }] }] },
    });
  });
});

describe('the sample files', () => {
  test('the first tower loads whole', async () => {
    const { scene, warnings, assets } = await loadLevelFile(sample('first-tower'));
    expect([warnings, Object.keys(assets).length]).toEqual([[], 2]);
    expect(scene).toMatchObject(jsonOf(sample('first-tower')));
  });

  test('a missing asset warns, and its whole entry is saved back', async () => {
    const { scene, warnings } = await loadLevelFile(sample('missing-asset'));
    expect(warnings).toMatchObject([
      { id: 'pot', line: 15, message: expect.stringContaining('res://props/lost-vase.prop is missing') },
    ]);
    expect(JSON.parse(canonicalText(SCENE, scene)).objects[8]).toEqual(
      jsonOf(sample('missing-asset')).objects[8],
    );
  });

  test.each([
    [
      'wobble-not-boolean',
      { line: 15, id: 'pot', path: 'objects[8].wobble_on_impact' },
      /Expected a boolean.*found "yes"/,
    ],
    ['newer-version', { line: 2 }, /made by a newer Topple/],
    ['duplicate-id', { line: 10, id: 'post_a' }, /Duplicate id/],
    ['truncated', { line: 10 }, /ends early/],
    ['merge-conflict', { line: 9 }, /unresolved merge conflict/],
  ])('%s is refused, with the cause and the place', async (name, place, message) => {
    await expect(loadLevelFile(sample(name))).rejects.toMatchObject({
      problems: [{ file: sample(name), ...place, message: expect.stringMatching(message) }],
    });
  });
});

test('the shipped levels are canonical', () => {
  const folder = join(ROOT, 'content/samples/first-steps/levels');
  for (const text of readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))) {
    expect(canonicalText(SCENE, readText(SCENE, text, '').value)).toBe(text);
  }
});
