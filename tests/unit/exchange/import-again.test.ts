import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectImport } from '../../../src-main/exchange/import.ts';
import { Project } from '../../../src-main/project/project.ts';
import type { ImportedFile } from '../../../src-shared/api/import.ts';
import { BIN, toppleJson } from '../../support/cli.ts';
import { contentsOf, fixture, jsonOf, put, scratchFolder, textOf } from '../../support/files.ts';

const YARD = readFileSync(fixture('science-birds/yard.xml'));

const listedIn = (root: string): string[] =>
  jsonOf(join(root, 'levels.json')).episodes[0].levels.map(({ file }: { file: string }) => file);
const scenesIn = (root: string) => readdirSync(join(root, 'levels')).map((name) => `levels/${name}`);

async function importInto(project: Project, names: string[], sizes = 'auto', earlier: ImportedFile[] = []) {
  const sources = names.map((file, index) => ({
    file,
    read: async () => YARD,
    replaces: earlier[index] && { file: earlier[index].scene!, revision: earlier[index].revision! },
  }));
  return (await ProjectImport.start(project, { sizes })).add(sources);
}

const newProject = () => Project.create(scratchFolder(), 'Pack');

test.each(['SIGINT', 'SIGKILL'] as const)(
  'stopped by %s and run again, it has each level once, in order',
  { tags: 'slow' },
  async (signal) => {
    const [from, root] = [scratchFolder(), scratchFolder()];
    const names = Array.from({ length: 40 }, (_, index) => `yard-${100 + index}`);
    for (const name of names) put(join(from, `${name}.xml`), YARD);
    mkdirSync(join(root, 'levels'));
    const child = spawn(process.execPath, [BIN, 'import', from, '--out', root], { stdio: 'ignore' });
    const watcher = watch(join(root, 'levels'), (_, name) => {
      if (!name?.startsWith('yard-102')) return;
      watcher.close();
      child.kill(signal);
    });
    await once(child, 'exit');
    watcher.close();
    if (signal === 'SIGINT' && process.platform !== 'win32') expect(scenesIn(root)).toEqual(listedIn(root));

    expect(toppleJson('import', from, '--out', root).status).toBe(0);
    const expected = names.map((name) => `levels/${name}.scene`);
    expect([listedIn(root), scenesIn(root)]).toEqual([expected, expected]);
  },
);

test('whichever write was the last, the next import ends with the same project', async () => {
  const names = ['a/yard.xml', 'b/yard.xml', 'last.xml'];
  const [empty, whole] = [scratchFolder(), await newProject()];
  cpSync(whole.root, empty, { recursive: true });
  await importInto(whole, names);
  for (let written = 0; written <= names.length; written++) {
    const root = scratchFolder();
    cpSync(empty, root, { recursive: true });
    for (const [index, file] of listedIn(whole.root).entries()) {
      if (index < written) put(join(root, file), textOf(join(whole.root, file)));
      if (index === written) put(join(root, `${file}.tmp-0123456789ab`), '{"vers');
    }
    await importInto(await Project.open(root), names);
    expect(contentsOf(root)).toEqual(contentsOf(whole.root));
  }
});

test('a level that was renamed or edited since is left alone, and other sizes make another level', async () => {
  const project = await newProject();
  await importInto(project, ['yard.xml']);
  await project.renameLevel('levels/yard.scene', 'Mine');
  const before = contentsOf(project.root);
  expect(await importInto(project, ['yard.xml'])).toMatchObject([
    { scene: 'levels/mine.scene', revision: null },
  ]);
  expect(contentsOf(project.root)).toEqual(before);
  await importInto(project, ['yard.xml'], 'phy-q');
  expect(listedIn(project.root)).toEqual(['levels/mine.scene', 'levels/yard.scene']);
});

test('other sizes replace the level that was just made, but never one that was changed', async () => {
  const project = await newProject();
  const names = ['one.xml', 'two.xml'];
  const first = await importInto(project, names);
  const edited = textOf(join(project.root, 'levels/two.scene')).replace('"stone"', '"ice"');
  put(join(project.root, 'levels/two.scene'), edited);
  expect(await importInto(project, names, 'phy-q', first)).toMatchObject([
    { scene: 'levels/one.scene', choices: { sizes: 'phy-q' } },
    { error: expect.stringContaining('changed by another program') },
  ]);
  expect((await project.loadLevel('levels/one.scene')).revision).not.toBe(first[0]!.revision);
  expect([scenesIn(project.root).length, textOf(join(project.root, 'levels/two.scene'))]).toEqual([
    2,
    edited,
  ]);
});

test('sizes that an earlier import had used lead back to its level', async () => {
  const project = await newProject();
  await importInto(project, ['yard.xml'], 'phy-q');
  await importInto(project, ['yard.xml'], 'phy-q', await importInto(project, ['yard.xml']));
  expect([listedIn(project.root), existsSync(join(project.root, 'levels/yard-2.scene'))]).toEqual([
    ['levels/yard.scene'],
    false,
  ]);
});
