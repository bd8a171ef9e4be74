import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportProject } from '../../../src-main/exchange/export.ts';
import { Project } from '../../../src-main/project/project.ts';
import type { Work } from '../../../src-shared/analysis/pool.ts';
import type { ExportFormat, ExportRequest } from '../../../src-shared/api/exchange.ts';
import { toppleJson } from '../../support/cli.ts';
import { contentsOf, fixture, jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const quiet = () => levelOf([ground()]);

async function command(root: string, destination: string, format: ExportFormat = 'pack', job: Work = work) {
  return (await exportProject(await Project.open(root), { destination, format, force: false }, job)).report;
}

/** An editor on a project, which exports to a folder beside it. */
async function editor(levels = { one: quiet(), two: quiet() }) {
  const root = putProject(levels);
  const { ask } = await openSession(root);
  const folder = scratchFolder();
  await ask('browseFolder', folder);
  const send = (request: Partial<ExportRequest> = {}) =>
    ask('exportProject', root, { folder, name: 'out', format: 'pack', force: false, ...request });
  return { root, folder, ask, send };
}

/** Each format and target: the destination's name, and a file that the export has. */
const TARGETS: [ExportFormat, string, string][] = [
  ['pack', 'out', 'out/level-001.json'],
  ['zip', 'out.zip', 'out.zip'],
  ['html', 'out', 'out/index.html'],
  ['html', 'out.html', 'out.html'],
  ['tiled', 'out', 'out/level-001.tmj'],
];

test('an edit saved in an exported folder outlasts the next export, and the command says where', async () => {
  const [root, pack] = [putProject({ one: quiet(), two: quiet() }), join(scratchFolder(), 'pack')];
  await command(root, pack);
  const { ask } = await openSession(pack);
  const { scene, revision } = await ask('openLevel', pack, 'level-002.json');
  await ask('saveLevel', pack, 'level-002.json', { ...scene, hint: 'My edit' }, revision);

  const { status, json, stderr } = toppleJson('export', root, '--out', pack);
  expect([status, json.copies]).toMatchObject([
    0,
    [{ file: join(pack, 'level-002.json'), state: 'changed' }],
  ]);
  expect(stderr).toContain(`A copy is in ${json.copies[0].copy}`);
  expect([jsonOf(json.copies[0].copy).hint, jsonOf(join(pack, 'level-002.json')).hint]).toEqual([
    'My edit',
    undefined,
  ]);
});

describe.each(TARGETS)('as %s to %s', (format, name, file) => {
  test('the command copies a changed file, and nothing that Topple wrote', async () => {
    const [root, folder] = [putProject({ one: quiet(), two: quiet() }), scratchFolder()];
    const again = () => command(root, join(folder, name), format);
    await again();
    putProject({ other: quiet() }, root);
    expect((await again()).copies).toEqual([]);

    appendFileSync(join(folder, file), ' ');
    const changed = readFileSync(join(folder, file));
    const { copies } = await again();
    expect(copies.map(({ copy }) => readFileSync(copy).equals(changed))).toEqual([true]);
    expect(readFileSync(join(folder, file))).toHaveLength(changed.length - 1);
  });
});

test('the editor asks about changed and added files, and touches nothing until it is answered', async () => {
  const { folder, send } = await editor();
  await send();
  expect(await send()).toMatchObject({ written: true, outside: [], copies: [] });
  appendFileSync(join(folder, 'out/level-001.json'), '// Mine');
  put(join(folder, 'out/levels/new.scene'), 'My level');
  put(join(folder, 'out/.DS_Store'), '');
  const before = contentsOf(folder);
  const outside = [
    { file: join(folder, 'out/level-001.json'), state: 'changed' },
    { file: join(folder, 'out/levels/new.scene'), state: 'added' },
  ];
  expect(await send({ force: true })).toMatchObject({ written: false, outside });
  expect(contentsOf(folder)).toEqual(before);

  const { copies } = await send({ replace: true });
  expect(copies.map(({ copy }) => textOf(copy))).toEqual([before['out/level-001.json'], 'My level']);
  expect(readdirSync(join(folder, 'out'))).toEqual(['level-001.json', 'level-002.json', 'levels.json']);
});

test.each([
  ['zip', 'out.zip'],
  ['html', 'out.html'],
] as const)(
  "the editor asks about somebody's %s of that name, which the command refuses",
  async (format, name) => {
    const { root, folder, send } = await editor();
    const file = put(join(folder, name), 'Mine');
    await expect(command(root, file, format)).rejects.toThrow('left alone');
    expect(await send({ format, name })).toMatchObject({
      written: false,
      outside: [{ file, state: 'unknown' }],
    });
    expect((await send({ format, name, replace: true })).copies.map(({ copy }) => textOf(copy))).toEqual([
      'Mine',
    ]);
  },
);

test("no answer replaces somebody's folder, or an export under git", async () => {
  const { folder, send } = await editor();
  await send();
  put(join(folder, 'out/.git/HEAD'), 'ref');
  put(join(folder, 'photos/a.jpg'), 'Mine');
  putProject({ mine: quiet() }, join(folder, 'project'));
  const before = contentsOf(folder);
  for (const name of ['out', 'photos', 'project'])
    await expect(send({ name, replace: true })).rejects.toThrow('left alone');
  expect(contentsOf(folder)).toEqual(before);
});

test("files added under an export's own kind of name are copied", async () => {
  const [root, pack] = [putProject({ one: quiet() }), join(scratchFolder(), 'pack')];
  await command(root, pack);
  const added = ['feel/mine.feel', 'level-002.json', 'tuning.json'];
  for (const name of added) put(join(pack, name), name);
  expect((await command(root, pack)).copies.map(({ copy }) => textOf(copy))).toEqual(added);
});

test('of an export that Topple has no record of, whatever differs from the new one is copied', async () => {
  const [root, folder] = [putProject({ one: quiet(), two: quiet() }), scratchFolder()];
  await command(root, join(folder, 'first'));
  renameSync(join(folder, 'first'), join(folder, 'moved'));
  appendFileSync(join(folder, 'moved/level-002.json'), '// Mine');
  expect((await command(root, join(folder, 'moved'))).copies).toMatchObject([
    { file: join(folder, 'moved/level-002.json'), state: 'unknown' },
  ]);
  cpSync(fixture('frozen-packs/inlined-images'), join(folder, 'released'), { recursive: true });
  expect((await command(root, join(folder, 'released'))).copies).toHaveLength(6);
});

test('a change made while the export runs is copied, and a cancel while it writes replaces nothing', async () => {
  const [root, pack] = [putProject({ one: quiet() }), join(scratchFolder(), 'pack')];
  await command(root, pack);
  const whenWriting =
    (act: () => void) =>
    ({ label }: { label: string }) =>
      label === 'Writing level-001.json' && act();
  const onProgress = whenWriting(() => appendFileSync(join(pack, 'levels.json'), '// Mine'));
  expect((await command(root, pack, 'pack', { ...work, onProgress })).copies).toHaveLength(1);

  const [before, stop] = [contentsOf(dirname(pack)), new AbortController()];
  putProject({ other: quiet() }, root);
  const cancelled = { ...work, signal: stop.signal, onProgress: whenWriting(() => stop.abort()) };
  await expect(command(root, pack, 'pack', cancelled)).rejects.toThrow('Cancelled');
  expect(contentsOf(dirname(pack))).toEqual(before);
});

test('with no data folder to write in, the command still exports, and keeps the copy beside it', async () => {
  const [root, pack] = [putProject({ one: quiet() }), join(scratchFolder(), 'pack')];
  process.env['TOPPLE_DATA_DIR'] = put(join(scratchFolder(), 'file'), '');
  await command(root, pack);
  await command(root, pack);
  expect(existsSync(`${pack}.replaced`)).toBe(false);
  appendFileSync(join(pack, 'level-001.json'), '// Mine');
  const { copies } = await command(root, pack);
  expect(copies.map(({ copy }) => copy)).toEqual([join(`${pack}.replaced`, 'level-001.json')]);
  expect(textOf(copies[0]!.copy)).toContain('// Mine');
});

describe('what is left out', () => {
  test('the copy of a draft is a draft, and an episode of drafts is not exported', async () => {
    const { root, folder, ask, send } = await editor();
    const episodes = [
      { name: 'Later', levels: [{ file: 'levels/two.scene', draft: true }] },
      { name: 'Now', levels: [{ file: 'levels/one.scene' }] },
    ];
    put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', episodes }));
    for (const file of ['levels/one.scene', 'levels/two.scene'])
      await ask('addLevel', root, (await ask('openLevel', root, file)).scene, file);
    const view = await ask('viewProject', root);
    expect(view.episodes.map(({ levels }) => levels.map(({ draft }) => draft))).toEqual([
      [true, true],
      [false, false],
    ]);
    await send();
    expect(jsonOf(join(folder, 'out/levels.json')).episodes).toMatchObject([
      { name: 'Now', levels: { length: 2 } },
    ]);
  });

  test('a forced export does not count a level that cannot be read', async () => {
    const { root, folder, send } = await editor();
    put(join(root, 'levels/two.scene'), '{');
    expect((await send({ force: true })).levels.map(({ exported }) => exported)).toEqual([true, false]);
    const { status, json } = toppleJson('export', root, '--out', join(folder, 'out'), '--force');
    expect([status, json.left_out, json.files.length]).toEqual([0, ['levels/two.scene'], 2]);
    put(join(root, 'levels/one.scene'), '{');
    await expect(send({ force: true })).rejects.toThrow('none of the levels can be read');
  });
});
