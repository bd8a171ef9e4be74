import { readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../../src-main/files/backups.ts';
import { writeUserFile } from '../../../src-main/files/user-files.ts';
import { pruneDataFolder } from '../../../src-main/session/prune.ts';
import type { UnsavedDocument } from '../../../src-shared/api/recovery.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { LOOKS } from '../../../src-shared/model/pack-artwork.ts';
import { topple } from '../../support/cli.ts';
import { contentsOf, put, putLevel, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { block, ground, levelOf } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

const FILE = 'levels/one.scene';
const DAY = 24 * 60 * 60 * 1000;

const project = () => putProject({ one: levelOf([ground()]), two: levelOf([]) });
const data = (folder = '') => join(process.env['TOPPLE_DATA_DIR']!, folder);
const unsaved = (name: string): UnsavedDocument => ({
  kind: 'level',
  file: FILE,
  name,
  value: { ...levelOf([]).scene, name },
  base: null,
  revision: null,
});

test("an editor's own saves follow one another with no backup but of the file that it found", async () => {
  const root = project();
  const [found, { ask }] = [textOf(join(root, FILE)), await openSession(root)];
  let { scene, revision } = await ask('openLevel', root, FILE);
  for (const hint of ['A', 'B', 'C'])
    revision = await ask('saveLevel', root, FILE, { ...scene, hint }, revision);
  expect(Object.values(contentsOf(data('backups')))).toEqual([found]);
});

test('every kind of file that is replaced or deleted comes back byte for byte', async () => {
  const root = project();
  const files = {
    'tuning.json': '// Mine\n{"version": "1.0"}',
    'feel.json': '{ }',
    'feel/thud.feel': '{"steps": []}',
    'props/vase.prop': '{"name": "Vase", "shape": {"type": "box", "size": [40, 40]}}',
    'artwork.json': '{"version": "1.0"}',
    'levels.json': textOf(join(root, 'levels.json')),
  };
  for (const [file, text] of Object.entries(files)) put(join(root, file), text);
  const { ask } = await openSession(root);
  await ask('changeTuning', root, [{ path: ['materials', 'wood', 'mass'], from: null, to: 2 }]);
  await ask('saveFeelSettings', root, (await ask('viewFeel', root)).settings, null);
  await ask('deleteRecipe', root, 'thud');
  await ask('deleteFromLibrary', root, 'res://props/vase.prop');
  await ask('chooseLook', root, null, LOOKS[1]!);
  await ask('addEpisode', root, 'Two');

  const items = await ask('keptWork', root);
  expect(items.map(({ name }) => name).sort()).toEqual([
    'Artwork',
    'Feel settings',
    'Level list',
    'Tuning',
    'Vase',
    'thud.feel',
  ]);
  for (const { id } of items) await ask('restoreKept', root, id);
  expect(contentsOf(root)).toMatchObject(files);
  // What the restoring replaced is kept in its turn.
  expect(await ask('keptWork', root)).toHaveLength(items.length + 4);
});

test('what a command replaces is in Recover work, in a project or not', async () => {
  const floating = levelOf([ground(), block('box', [900, 300], [40, 40])]);
  const root = putProject({ one: floating });
  const outside = put(join(scratchFolder(), 'notes.scene'), 'Not a level');
  for (const out of [outside, join(root, FILE)])
    expect(topple(['settle', join(root, FILE), '--out', out]).status).toBe(0);
  const { ask } = await openSession(root);
  const [own, foreign] = await ask('keptWork', root);
  expect([own, foreign]).toMatchObject([
    { file: FILE, foreign: false },
    { file: outside, foreign: true },
  ]);
  expect(await ask('previewKept', root, foreign!.id)).toMatchObject({
    content: { text: 'Not a level' },
    problem: expect.any(String),
    restores: null,
  });
  await expect(ask('restoreKept', root, foreign!.id)).rejects.toThrow('Save a copy');
  await expect(ask('saveKeptCopy', root, foreign!.id, scratchFolder())).rejects.toThrow('was not chosen');
});

test("a folder's files are backed up as they are, and one too large to open is put back", async () => {
  const root = project();
  const large = Buffer.alloc(LIMITS.fileBytes + 1, 7);
  put(join(root, 'art/deep/large.png'), large);
  await backUp(join(root, 'art'), 'deleted');
  rmSync(join(root, 'art'), { recursive: true });
  const { ask } = await openSession(root);
  await ask('restoreKept', root, (await ask('keptWork', root))[0]!.id);
  expect(readFileSync(join(root, 'art/deep/large.png')).equals(large)).toBe(true);
});

test('with no data folder to write to, an ordinary save works, and nothing that needs a backup is done', async () => {
  const root = project();
  process.env['TOPPLE_DATA_DIR'] = put(join(scratchFolder(), 'a file'), '');
  const { ask } = await openSession(root);
  const { scene, revision } = await ask('openLevel', root, FILE);
  await ask('saveLevel', root, FILE, { ...scene, hint: 'Saved' }, revision);
  const before = contentsOf(root);
  await expect(ask('saveLevel', root, FILE, scene, null)).rejects.toThrow('Could not write');
  await expect(ask('deleteLevel', root, FILE, 'one', null)).rejects.toThrow('Could not write');
  expect(contentsOf(root)).toEqual(before);
});

test('a damaged record hides no other, and a copy that cannot be read is still shown', async () => {
  const root = project();
  const { ask } = await openSession(root);
  await ask('keepRecovery', root, unsaved('Whole'));
  await ask('deleteLevel', root, 'levels/two.scene', 'two', null);
  await writeUserFile(join(root, FILE), textOf(putLevel(join(scratchFolder(), 'a.scene'), levelOf([]))));
  const damage = [
    '{',
    '[]',
    '{"key": "a", "time": 1}',
    '{"key": "b", "time": 1, "file": "x", "content": "../../x"}',
  ];
  for (const shelf of ['recovery', 'deleted', 'backup-records']) {
    const folder = data(`${shelf}/${Object.keys(contentsOf(data(shelf)))[0]!.split('/')[0]}`);
    damage.forEach((text, index) => put(join(folder, `${index}.json`), text));
    if (shelf === 'recovery')
      put(join(folder, 'cut.json'), JSON.stringify({ key: FILE, time: 1, text: '{"na' }));
  }
  await ask('startingProject');
  expect(await ask('recoveryCopies', root)).toMatchObject([{ name: 'Whole' }]);
  const items = await ask('keptWork', root);
  expect(items.map(({ name }) => name)).toEqual(['one', 'Level list', 'two', 'Whole', 'one.scene']);
  expect(await ask('previewKept', root, items[4]!.id)).toMatchObject({
    content: { text: '{"na' },
    restores: null,
  });
});

test('a file that is not downloaded work is refused with the reason', async () => {
  const root = project();
  const { ask } = await openSession(root);
  const takeIn = (text: string) =>
    ask('takeInWorkFile', root, { name: 'work.json', base64: Buffer.from(text).toString('base64') });
  const work = (document: object) => JSON.stringify({ topple_unsaved_work: 1, documents: [document] });
  await expect(takeIn(textOf(join(root, FILE)))).rejects.toThrow('work.json: This is not unsaved work');
  await expect(takeIn(work(unsaved('A')).slice(0, 50))).rejects.toThrow('ends early');
  await expect(
    takeIn(work({ ...unsaved('A'), value: { name: 'A', objects: [], gravity: 'down' } })),
  ).rejects.toThrow('gravity');
  await expect(takeIn(work({ ...unsaved('A'), file: '../outside.scene' }))).rejects.toThrow('leads out');
  expect(await ask('keptWork', root)).toEqual([]);
});

test('pruning takes only versions over 30 days old that have five newer ones', async () => {
  const root = project();
  const { ask, session } = await openSession(root);
  await session.close();
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['Date'] });
  const today = Date.now();
  for (const age of [400, 90, 80, 70, 60, 50, 40, 20]) {
    vi.setSystemTime(today - age * DAY);
    for (const copy of await backUp(put(join(root, 'tuning.json'), `{} // ${age}`)))
      utimesSync(copy, new Date(), new Date());
    await ask('keepRecovery', root, unsaved(`Let go ${age}`));
    await ask('dropRecovery', root, FILE, true);
    await session.handle('keepRecovery', [root, unsaved(`Waiting ${age}`)], `editor ${age}`);
    if (age === 400) await ask('deleteLevel', root, 'levels/two.scene', 'two', null);
  }
  for (let age = 8; age > 0; age--) await backUp(put(join(root, 'feel.json'), `{} // ${age}`));
  const untouched = [
    put(data('backups/0123456789ab/old.scene'), '{}'),
    put(data('projects/campaign/levels.json'), '{}'),
  ];
  for (const path of untouched) utimesSync(path, 1, 1);
  vi.setSystemTime(today);

  await pruneDataFolder();
  const items = await ask('keptWork', root);
  const count = (start: string) => items.filter(({ name }) => name.startsWith(start)).length;
  expect(['Tuning', 'Let go', 'Waiting', 'Feel', 'two'].map(count)).toEqual([5, 5, 8, 8, 1]);
  const tunings = Object.entries(contentsOf(data('backups'))).filter(([file]) =>
    file.endsWith('tuning.json'),
  );
  expect(tunings.map(([, text]) => text).sort()).toEqual([20, 40, 50, 60, 70].map((age) => `{} // ${age}`));
  expect(untouched.map(textOf)).toEqual(['{}', '{}']);
});
