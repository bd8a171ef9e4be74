import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve, type Solved } from '../../../src-shared/analysis/solve.ts';
import { mergeDocuments } from '../../../src-shared/model/merge.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { fixture, jsonOf, put, putLevel, putProject, textOf } from '../../support/files.ts';
import { diverge, git, hasGit } from '../../support/git.ts';
import { block, ground, hut, levelOf, pig, sling, withObject, withScene } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const FILE = 'levels/one.scene';
const base = levelOf([ground(), sling(['red', 'red']), ...hut()]);
const adding = (level: Level, id: string) =>
  withScene(level, { objects: [...level.scene.objects, block(id, [100 + id.length * 50, 980], [40, 40])] });

async function proved(level: Level) {
  const { proof, stars } = (await solve(level, work)) as Solved;
  return withScene(level, { proof, stars });
}

async function merging(ours: Level, theirs: Level) {
  const root = putProject({ one: base });
  diverge(
    root,
    () => putLevel(join(root, FILE), ours),
    () => putLevel(join(root, FILE), theirs),
  );
  expect(git(root, 'merge', 'theirs').stdout).toContain('CONFLICT');
  const { ask, view } = await openSession(root);
  expect(view.episodes[0]!.levels[0]!.error).toMatchObject({ fix: 'resolve' });
  const { revision, conflicts, labels } = await ask('inspectConflict', root, FILE);
  const resolve = async (choices = {}) => ({
    proof: await ask('resolveConflict', root, FILE, revision, choices),
    scene: jsonOf(join(root, FILE)),
  });
  return { conflicts, labels, resolve };
}

describe.skipIf(!hasGit)('two real branches', () => {
  test('changes to different things, even on one line, merge with no question, and a proof that still wins is kept', async () => {
    const ours = await proved(adding(withObject(base, 'roof', { name: 'Top' }), 'a'));
    const theirs = await proved(adding(withObject(base, 'roof', { wobble_on_impact: true }), 'bb'));
    const { conflicts, resolve } = await merging(ours, theirs);
    expect(conflicts).toEqual([]);
    const { proof, scene } = await resolve();
    expect(proof).toBe('valid');
    expect(scene.objects.slice(4)).toMatchObject([
      { name: 'Top', wobble_on_impact: true },
      {},
      { stage_object_id: 'a' },
      { stage_object_id: 'bb' },
    ]);
  });

  test('it asks where both changed one thing, or one deleted what the other changed; a beaten proof is stale', async () => {
    const ours = await proved(
      withObject(withObject(base, 'post_a', { material: 'ice' }), 'roof', { depth: 'in_front' }),
    );
    const kept = withObject(base, 'post_a', { material: 'stone' }).scene.objects.filter(
      (object) => object.stage_object_id !== 'roof',
    );
    const { conflicts, labels, resolve } = await merging(
      ours,
      withScene(base, { objects: [...kept, pig('behind', [50, 980])] }),
    );
    expect(labels).toEqual({ ours: 'HEAD', theirs: 'theirs' });
    expect(conflicts.map(({ place }) => place)).toEqual([
      ['objects', 'post_a', 'material'],
      ['objects', 'roof'],
    ]);
    const { proof, scene } = await resolve({ [conflicts[0]!.key]: 'ours', [conflicts[1]!.key]: 'theirs' });
    expect(proof).toBe('stale');
    expect(scene.objects.slice(2)).toMatchObject([
      { material: 'ice' },
      { stage_object_id: 'post_b' },
      { stage_object_id: 'pig' },
      { stage_object_id: 'behind' },
    ]);
  });
});

test('markers alone are enough, where there is no repository', async () => {
  const root = putProject({ one: base });
  put(join(root, FILE), textOf(fixture('samples/merge-conflict.scene')));
  const { ask } = await openSession(root);
  const { revision, conflicts } = await ask('inspectConflict', root, FILE);
  expect(conflicts).toMatchObject([{ ours: [1540, 940], theirs: [1544, 940] }]);
  await expect(ask('resolveConflict', root, FILE, 'an older revision', {})).rejects.toMatchObject({
    code: 'changed_on_disk',
  });
  await ask('resolveConflict', root, FILE, revision, { [conflicts[0]!.key]: 'theirs' });
  expect(jsonOf(join(root, FILE)).objects[2].position).toEqual([1544, 940]);
});

test('a renamed episode keeps the level that the other side added to it', () => {
  const pack = (name: string, ...files: string[]) => ({
    episodes: [{ name, levels: files.map((file) => ({ file })) }],
  });
  expect(
    mergeDocuments(
      { base: pack('One', 'a', 'b'), ours: pack('Uno', 'b', 'a'), theirs: pack('One', 'a', 'c', 'b') },
      {},
    ),
  ).toEqual({ merged: pack('Uno', 'b', 'a', 'c'), conflicts: [] });
});

test('a merge keeps just the objects that neither side deleted, once each', () => {
  const ids = fc.shuffledSubarray('abcdefgh'.split(''));
  const scene = (list: string[]) => ({ objects: list.map((stage_object_id) => ({ stage_object_id })) });
  fc.assert(
    fc.property(ids, ids, ids, (was, ours, theirs) => {
      const { merged, conflicts } = mergeDocuments(
        { base: scene(was), ours: scene(ours), theirs: scene(theirs) },
        {},
      );
      const expected = [...new Set([...ours, ...theirs])].filter(
        (id) => !was.includes(id) || (ours.includes(id) && theirs.includes(id)),
      );
      expect([merged.objects.map((object) => object.stage_object_id).sort(), conflicts]).toEqual([
        expected.sort(),
        [],
      ]);
    }),
  );
});
