import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, fixture, jsonOf, put, putProject, scratchFolder } from '../../support/files.ts';
import { openEditor, startHost, type HeadlessEditor } from '../../support/headless-editor.ts';
import { block, ground, levelOf } from '../../support/levels.ts';

const FILE = 'levels/one.scene';
const QUESTION = 'Recover unsaved work?';

const project = () =>
  putProject({ one: levelOf([ground(), block('box', [900, 950], [100, 100])]), two: levelOf([]) });
const hintOf = (root: string, file = FILE) => jsonOf(join(root, file)).hint;
const changeExternally = (root: string, change: object) =>
  put(join(root, FILE), JSON.stringify({ ...jsonOf(join(root, FILE)), ...change }));
const save = (editor: HeadlessEditor, ...answers: string[]) => editor.does(editor.saveAll, ...answers);
const row = async (editor: HeadlessEditor, hint: string) =>
  (await editor.kept()).find((item) => item.hint === hint);

async function killedWith(root: string, hint: string) {
  const editor = await openEditor(startHost(root));
  await editor.changes({ hint });
  await editor.kill();
}

test("Keep mine and a save keep the other version, be it a program's or another tab's, and it can be restored", async () => {
  const root = project();
  const editor = await openEditor(startHost(root));
  const tab = await openEditor(editor.session);
  const others = {
    'From outside': () => changeExternally(root, { hint: 'From outside' }),
    'From a tab': () =>
      tab
        .syncWithDisk()
        .then(() => tab.changes({ hint: 'From a tab' }))
        .then(() => save(tab)),
  };
  for (const [hint, write] of Object.entries(others)) {
    await editor.changes({ hint: `Mine, over ${hint}` });
    await write();
    await editor.syncWithDisk();
    editor.keepMine(FILE);
    await save(editor);
    expect(hintOf(root)).toBe(`Mine, over ${hint}`);
    expect(await row(editor, hint)).toMatchObject({ group: 'backup', name: 'one', file: FILE });
  }

  await editor.does(editor.showRecoverWork, await row(editor, 'From outside'));
  expect([editor.scene().hint, hintOf(root)]).toEqual(['From outside', 'Mine, over From a tab']);
  await save(editor);
  expect(await row(editor, 'Mine, over From a tab')).toBeDefined();
});

test('an outside change survives deleting and restoring the level that had unsaved edits', async () => {
  const root = project();
  const editor = await openEditor(startHost(root));
  await editor.changes({ hint: 'Mine' });
  changeExternally(root, { hint: 'Theirs' });
  await editor.syncWithDisk();
  await editor.does(() => editor.deleteLevel(FILE));
  await editor.does(
    editor.showRecoverWork,
    (await editor.kept()).find(({ group }) => group === 'deleted'),
  );
  await save(editor, 'Overwrite');
  expect(hintOf(root)).toBe('Mine');
  expect(await row(editor, 'Theirs')).toMatchObject({ group: 'backup' });
});

test.each(['tabs', 'hosts'])(
  "of two %s on one level, one saves and discards, and the other's edit is offered once it is killed",
  async (kind) => {
    const root = project();
    const first = await openEditor(startHost(root));
    await first.changes({ hint: 'First' });
    const second = await openEditor(kind === 'tabs' ? first.session : startHost(root), 'Discard');
    expect(second.asked).toEqual([]);
    await second.changes({ hint: 'Second' });
    await save(second);
    await second.changes({ hint: 'Let go' });
    await second.does(() => second.api.closeWindow());
    await first.kill();

    const third = await openEditor(startHost(root), 'Recover');
    expect([third.asked, third.scene().hint]).toEqual([[QUESTION], 'First']);
    expect(third.currentDocument()!.outside?.kind).toBe('changed');
    expect(await row(third, 'Let go')).toMatchObject({ reason: 'set_aside' });
  },
);

test('after Not now, a nudge and an undo, the copy is offered again; after Discard it is only in Recover work', async () => {
  const root = project();
  await killedWith(root, 'Lost');
  const second = await openEditor(startHost(root), 'Not now');
  await second.changes({ hint: 'Nudged' });
  await second.does(second.undo);
  expect(await row(second, 'Lost')).toMatchObject({ reason: 'waiting' });
  await second.kill();

  expect((await openEditor(startHost(root), 'Discard')).asked).toEqual([QUESTION]);
  const last = await openEditor(startHost(root));
  expect(last.asked).toEqual([]);
  await last.does(last.showRecoverWork, await row(last, 'Lost'));
  expect(last.scene().hint).toBe('Lost');
});

test('a box deleted before a kill stays deleted when merged with a hint from outside, even after a second kill', async () => {
  const root = project();
  const first = await openEditor(startHost(root));
  await first.changes({ objects: first.scene().objects.slice(0, 1) });
  await first.kill();
  changeExternally(root, { hint: 'From outside' });
  await (await openEditor(startHost(root), 'Recover')).kill();

  const editor = await openEditor(startHost(root), 'Recover');
  await editor.does(() => editor.mergeBoth(FILE));
  await save(editor);
  expect(jsonOf(join(root, FILE))).toMatchObject({
    hint: 'From outside',
    objects: [{ stage_object_id: 'ground' }],
  });
});

test('a copy follows its level through a rename, and is not taken for the level that has its old file', async () => {
  const root = project();
  await killedWith(root, 'Lost');
  const second = await openEditor(startHost(root), 'Not now');
  await second.does(() => second.renameLevel(FILE), 'Renamed');
  await second.does(() => second.addLevel({ ...levelOf([]).scene, name: 'one' }, null));
  const third = await openEditor(startHost(root), 'Recover');
  expect(third.unsavedDocuments()).toMatchObject([{ file: 'levels/renamed.scene', scene: { hint: 'Lost' } }]);
});

test('a save after the folder was renamed writes nothing, and goes to the new place once that is accepted', async () => {
  const root = project();
  const editor = await openEditor(startHost(root));
  await editor.changes({ hint: 'Mine' });
  renameSync(root, `${root} 2`);
  const before = contentsOf(`${root} 2`);
  await save(editor, 'Cancel');
  await editor.does(() => editor.renameLevel(FILE), 'Renamed');
  await expect(editor.api.saveProp(root, null, { name: 'Vase' } as never, null)).rejects.toThrow(
    'no longer at',
  );
  expect([existsSync(root), contentsOf(`${root} 2`)]).toEqual([false, before]);

  await save(editor, 'Use that folder');
  expect([existsSync(root), hintOf(`${root} 2`), editor.unsavedDocuments()]).toEqual([false, 'Mine', []]);
  editor.undo();
  expect(editor.scene().hint).toBeUndefined();
  await editor.does(editor.redo);
  await editor.kill();
  expect((await openEditor(startHost(`${root} 2`))).asked).toEqual([]);
});

test('copies follow a project that is renamed or moved while closed, and do not go to a clone', async () => {
  const root = project();
  put(join(root, 'levels.json'), JSON.stringify({ ...jsonOf(join(root, 'levels.json')), id: 'pack_test' }));
  await killedWith(root, 'Lost');
  const [clone, moved] = [join(scratchFolder(), 'clone'), join(scratchFolder(), 'moved')];
  cpSync(root, clone, { recursive: true });
  expect((await openEditor(startHost(clone))).asked).toEqual([]);
  renameSync(root, `${root} 2`);
  expect((await openEditor(startHost(`${root} 2`))).asked).toEqual([QUESTION]);
  // A move to another disk is a copy and a deletion.
  cpSync(`${root} 2`, moved, { recursive: true });
  rmSync(`${root} 2`, { recursive: true });
  expect((await openEditor(startHost(clone))).asked).toEqual([]);
  expect((await openEditor(startHost(moved), 'Recover')).scene().hint).toBe('Lost');
});

test('restoring a file that is not a level is an undo step', async () => {
  const root = project();
  const editor = await openEditor(startHost(root));
  await editor.api.renamePack(root, 'Renamed');
  await editor.does(editor.showRecoverWork, (await editor.kept())[0]);
  expect(editor.currentProject().name).toBe('Test pack');
  await editor.does(editor.undo);
  await editor.syncWithDisk();
  expect(jsonOf(join(root, 'levels.json')).name).toBe('Renamed');
});

test('unsaved work of a project that is gone can be restored into another', async () => {
  const root = project();
  await killedWith(root, 'Lost');
  const other = putProject({ other: levelOf([]) });
  rmSync(root, { recursive: true });
  const editor = await openEditor(startHost(other));
  await editor.does(editor.showRecoverWork, await row(editor, 'Lost'));
  expect(hintOf(other)).toBe('Lost');
});

test("the first release's data folder is offered, listed, shown and restored", async () => {
  const [root, data] = [join(scratchFolder(), 'project'), process.env['TOPPLE_DATA_DIR']!];
  cpSync(fixture('frozen-data-folder/project'), root, { recursive: true });
  cpSync(fixture('frozen-data-folder/data'), data, { recursive: true });
  // That release named a project's folders by a hash of its path.
  const hash = createHash('sha256').update(root).digest('hex').slice(0, 16);
  for (const shelf of ['recovery', 'deleted'].map((name) => join(data, name)))
    renameSync(join(shelf, readdirSync(shelf)[0]!), join(shelf, hash));

  const editor = await openEditor(startHost(root), 'Recover');
  expect([editor.scene().hint, editor.currentDocument()!.outside]).toEqual(['Unsaved when killed', null]);
  const kept = await editor.kept();
  expect(kept.map(({ group, name, hint }) => [group, name, hint].join()).sort()).toEqual([
    'backup,Level 1,',
    'backup,Tuning,',
    'deleted,Old bridge,Deleted with this edit',
    'unsaved,Level 1,Discarded at launch',
    'unsaved,Level 1,Unsaved when killed',
  ]);
  for (const item of kept.filter(({ name }) => name !== 'Tuning')) {
    await editor.does(editor.showRecoverWork, item);
    expect(editor.scene()).toMatchObject({ name: item.name });
    expect(editor.scene().hint).toBe(item.hint);
  }
  const folder = (await editor.api.browseFolder(scratchFolder())).path;
  const copy = await editor.api.saveKeptCopy(root, kept.find(({ name }) => name === 'Tuning')!.id, folder);
  expect(readFileSync(copy, 'utf8')).toContain('// Tuned outside');
});
