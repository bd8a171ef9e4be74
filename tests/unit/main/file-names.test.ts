import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWarnings, unlistedScenes } from '../../../src-main/project/folder-checks.ts';
import { Project } from '../../../src-main/project/project.ts';
import { fileNameFault } from '../../../src-shared/model/file-names.ts';
import { toppleJson } from '../../support/cli.ts';
import { put, putLevel, putProject, scratchFolder } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

const level = levelOf([ground()]);

/** Only Linux can hold the names that the others cannot. */
const onLinux = test.skipIf(process.platform !== 'linux');

const manifestOf = async (root: string) => (await (await Project.open(root)).manifest()).value;
const warningsIn = async (root: string) =>
  (await folderWarnings(root, await manifestOf(root))).map(({ file, message }) => `${file}: ${message}`);

test('a name is one that every system takes, or the reason is given', () => {
  const bad = [
    'con.scene',
    'NUL',
    'aux.old.prop',
    'com¹.png',
    'lpt1 .feel',
    'a:b',
    'why?',
    'a\\b',
    'a\tb',
    'a.',
    'a ',
  ];
  expect(bad.filter((name) => fileNameFault(name) === null)).toEqual([]);
  expect(['console.scene', 'my.con', 'com10', 'a b.c', 'été'].map(fileNameFault)).toEqual(
    Array(5).fill(null),
  );
});

onLinux(
  'validate warns of clashing and reserved names and of a dead link, and still passes; so does the editor',
  async () => {
    const root = putProject({ a: level, A: level, con: level });
    symlinkSync('../shared-tuning.json', join(root, 'tuning.json'));
    const { status, json } = toppleJson('validate', root);
    expect([status, json.files[0].warnings]).toEqual([
      0,
      [
        { file: join(root, 'levels/a.scene'), message: expect.stringContaining('for levels/A.scene') },
        { file: join(root, 'levels/con.scene'), message: expect.stringContaining('“con”') },
        {
          file: join(root, 'tuning.json'),
          message: expect.stringContaining('link to ../shared-tuning.json'),
        },
      ],
    ]);
    for (const args of [
      ['settle', join(root, 'levels/a.scene')],
      ['verify', root],
    ])
      expect(toppleJson(...args).stderr).toContain('tuning.json: This is a link');
    const { view } = await openSession(root);
    expect(view!.warnings.map(({ file }) => file)).toEqual([
      'levels/a.scene',
      'levels/con.scene',
      'tuning.json',
    ]);
  },
);

onLinux('so it is for any file or folder of a project, and for nothing else in its folder', async () => {
  const root = putProject({ a: level });
  const files = ['Props/a.prop', 'props/b.prop', 'art./sky.png', 'é.png', 'e\u0301.png', 'Tuning.json'];
  for (const file of [...files, 'con.txt', '.git/aux.json', 'out/levels.json', 'out/nul.scene'])
    put(join(root, file), '{}');
  symlinkSync('nowhere', join(root, 'feel'));
  expect((await warningsIn(root)).sort()).toEqual([
    expect.stringMatching(/^Tuning.json: It is looked for as tuning.json/),
    expect.stringMatching(/^art\.: .*ends in a dot/),
    expect.stringMatching(/^feel: This is a link/),
    expect.stringMatching(/^props: .* for Props/),
    expect.stringMatching(/^é.png: .*only one of the two/),
  ]);
});

onLinux('Topple makes no such name itself', async () => {
  const project = await Project.create(scratchFolder(), 'Pack');
  putLevel(join(project.root, 'Levels/Tower.scene'), level);
  for (const name of ['tower', 'CON', 'com¹', 'Why? Not: this.'])
    await project.addLevel({ ...level.scene, name }, null);
  expect(readdirSync(join(project.root, 'Levels'))).toEqual([
    'Tower.scene',
    'com¹-level.scene',
    'con-level.scene',
    'tower-2.scene',
    'why-not-this.scene',
  ]);

  const { ask } = await openSession(project.root);
  const recipe = Object.values((await ask('viewFeel', project.root)).builtIn)[0]!;
  await ask('saveRecipe', project.root, 'Thud', recipe, null);
  await expect(ask('saveRecipe', project.root, 'thud', recipe, null)).rejects.toThrow('“Thud” already');
  expect(await warningsIn(project.root)).toEqual([]);
});

test('validate mentions a scene that is not listed, but not a structure or the levels of an export', async () => {
  const root = putProject({ a: level });
  putProject({ b: level }, join(root, 'export'));
  for (const file of ['levels/stray.scene', 'structures/hut.scene']) putLevel(join(root, file), level);
  expect(await unlistedScenes(root, await manifestOf(root))).toEqual(['levels/stray.scene']);
  expect(toppleJson('validate', root).json.warnings).toEqual([
    { file: join(root, 'levels/stray.scene'), message: expect.stringContaining('not listed in levels.json') },
  ]);
});
