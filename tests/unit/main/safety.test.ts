import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { forNode } from '../../../build/bundle.ts';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { writeAtomically } from '../../../src-main/files/bytes.ts';
import { seededRandom } from '../../../src-shared/math/random.ts';
import { BIN, NO_CERTIFICATES, topple } from '../../support/cli.ts';
import { contentsOf, put, putLevel, putProject, ROOT, scratchFolder, textOf } from '../../support/files.ts';
import { block, ground, levelOf, tower } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

const disk = vi.hoisted(() => ({ failure: null as string | null }));
vi.mock(import('node:fs/promises'), async (original) => {
  const real = await original();
  const failing = () =>
    Promise.reject(Object.assign(new Error(disk.failure!), { code: disk.failure, syscall: 'rename' }));
  return {
    ...real,
    rename: (...args: Parameters<typeof real.rename>) => (disk.failure ? failing() : real.rename(...args)),
  };
});

const FILE = 'levels/one.scene';

test(
  'killed at 50 random moments of exports, every export is wholly old or wholly new',
  { tags: 'slow' },
  async () => {
    // Inside the checkout, where the built code finds the content folder.
    const outDir = join(ROOT, 'out/test');
    await build(forNode(outDir, { writer: 'tests/support/write-forever.ts' }, 'es'));
    const { scene } = levelOf(tower(60), { hint: 'A' });
    const versions = ['A', 'B'].map((hint) => canonicalText(SCENE, { ...scene, hint }));
    const random = seededRandom(3);

    const folder = scratchFolder();
    put(join(folder, 'level.scene'), versions[0]!);
    const seen = new Set<string>();
    for (let kill = 0; kill < 50; kill++) {
      const child = spawn(process.execPath, [join(outDir, 'writer.js'), folder], {
        env: { ...process.env, ...NO_CERTIFICATES },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exited = once(child, 'exit');
      await once(child.stdout, 'data');
      await new Promise((resolve) => setTimeout(resolve, random() * 150));
      child.kill('SIGKILL');
      expect((await exited)[0]).not.toBe(0);

      const zip = join(folder, 'pack.zip');
      const pack = Object.values(contentsOf(join(folder, 'pack')));
      const zipped = existsSync(zip)
        ? Object.values(unzipSync(readFileSync(zip))).map((bytes) => strFromU8(bytes))
        : [];
      for (const files of [pack, zipped].filter(({ length }) => length > 0))
        expect(files).toEqual([files[0], files[0], files[0]]);
      for (const text of [textOf(join(folder, 'level.scene')), ...pack, ...zipped])
        expect(versions).toContain(text);
      seen.add(pack[0] ?? versions[0]!);
    }
    // The kills did land among writes.
    expect(seen.size).toBe(2);
  },
);

test('the next write clears away what a killed one left', async () => {
  const folder = scratchFolder();
  const [file, leftover, notes] = ['a.scene', 'a.scene.tmp-0123456789abcdef', 'a.scene.tmp-notes'].map(
    (name) => put(join(folder, name), 'old'),
  );
  for (const path of [leftover!, notes!]) utimesSync(path, 1, 1);
  await writeAtomically(file!, 'new');
  expect(readdirSync(folder).sort()).toEqual(['a.scene', 'a.scene.tmp-notes']);
});

test.each([
  ['ENOSPC', /the disk is full/],
  ['EBUSY', /another program has it locked/],
  ['EROFS', /read-only/],
])('a write that fails with %s keeps the old file, says why, and a retry works', async (code, reason) => {
  const root = putProject({ one: levelOf([ground()]) });
  const [before, { ask }] = [contentsOf(root), await openSession(root)];
  const { scene, revision } = await ask('openLevel', root, FILE);
  const save = () => ask('saveLevel', root, FILE, { ...scene, hint: 'New' }, revision);
  disk.failure = code;
  await expect(save().finally(() => (disk.failure = null))).rejects.toThrow(reason);
  expect(contentsOf(root)).toEqual(before);
  await save();
  expect(textOf(join(root, FILE))).toContain('"New"');
});

test('a write that the system really cuts short leaves the old file and nothing beside it', ({ skip }) => {
  skip(process.platform === 'win32', 'It needs ulimit.');
  const folder = scratchFolder();
  const file = putLevel(
    join(folder, 'a.scene'),
    levelOf([ground(), ...tower(8), block('high', [300, 300], [40, 40])]),
  );
  const before = contentsOf(folder);
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN, 'settle', file, '--out', file],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('Could not write')]);
  expect(contentsOf(folder)).toEqual(before);
});

test('a file replaced from outside, with the same size and an older date, is noticed and not overwritten', async () => {
  const root = putProject({ one: levelOf([ground()]) });
  const { ask, events } = await openSession(root);
  const { scene, revision } = await ask('openLevel', root, FILE);
  await vi.waitFor(() => expect(events).not.toEqual([]), 20_000);
  events.length = 0;

  const theirs = textOf(join(root, FILE)).replace('"one"', '"uno"');
  utimesSync(put(join(root, FILE), theirs), 1000, 1000);
  await vi.waitFor(() => expect(events).toContainEqual({ type: 'project_changed', root }), 20_000);
  expect((await ask('viewProject', root)).episodes[0]!.levels[0]!.name).toBe('uno');
  await expect(ask('saveLevel', root, FILE, { ...scene, hint: 'Mine' }, revision)).rejects.toMatchObject({
    code: 'changed_on_disk',
  });
  expect(textOf(join(root, FILE))).toBe(theirs);
});

test('a deleted level comes back in its place, byte for byte, and beside one that took its name', async () => {
  const root = putProject({ one: levelOf([ground()]), two: levelOf([]) });
  const [text, { ask }] = [textOf(join(root, FILE)), await openSession(root)];
  const { key } = await ask('deleteLevel', root, FILE, 'one', null);
  await ask('addLevel', root, { ...levelOf([]).scene, name: 'one' }, null);
  const { file, project } = await (await openSession(root)).ask('restoreLevel', root, key!);
  expect(project.episodes[0]!.levels.map((level) => level.file)).toEqual([
    'levels/one-2.scene',
    'levels/two.scene',
    FILE,
  ]);
  expect([textOf(join(root, file)), await ask('deletedLevels', root)]).toEqual([text, []]);
});

test('a project in a folder with spaces and other scripts works, and under a German locale files use dots', () => {
  const root = putProject(
    { один: levelOf([ground(), block('box', [500.25, 500], [30, 30])]) },
    join(scratchFolder(), 'Мои уровни 关卡 #1'),
  );
  const [file, german] = [join(root, 'levels/один.scene'), { LANG: 'de_DE.UTF-8', LC_ALL: 'de_DE.UTF-8' }];
  expect(topple(['settle', file, '--out', file], german).status).toBe(0);
  expect(topple(['export', root, '--out', `${root} готово`], german).status).toBe(0);
  expect(textOf(join(`${root} готово`, 'level-001.json'))).toContain('"scale": [0.75, 0.75]');
});
