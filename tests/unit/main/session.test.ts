import { chmodSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf, fixture, jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { ground, levelOf, prop } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

const FILE = 'levels/one.scene';
const project = () => putProject({ one: levelOf([ground()]) });
const dataFiles = (folder: string) =>
  Object.values(contentsOf(join(process.env['TOPPLE_DATA_DIR']!, folder)));

describe('saving', () => {
  test("an unedited level keeps its file's own layout and comments", async () => {
    const root = project();
    const text = `// mine\n${textOf(fixture('samples/first-tower.scene'))}`;
    put(join(root, FILE), text);
    const { ask } = await openSession(root);
    const { scene, revision } = await ask('openLevel', root, FILE);
    await ask('saveLevel', root, FILE, scene, revision);
    expect(textOf(join(root, FILE))).toBe(text);
  });

  test('the first save of a migrated file keeps the original, outside the project', async () => {
    const root = project();
    const original = textOf(fixture('samples/version-1.0.scene'));
    put(join(root, FILE), original);
    const { ask } = await openSession(root);
    const { scene, revision } = await ask('openLevel', root, FILE);
    await ask('saveLevel', root, FILE, scene, revision);
    expect(jsonOf(join(root, FILE)).version).toBe('1.4');
    expect(dataFiles('backups')).toEqual([original]);
    expect(Object.keys(contentsOf(root)).sort()).toEqual(['levels.json', FILE]);
  });

  test("someone else's change is not overwritten unless asked, and is then backed up", async () => {
    const root = project();
    const { ask } = await openSession(root);
    const { scene, revision } = await ask('openLevel', root, FILE);
    const theirs = textOf(put(join(root, FILE), textOf(join(root, FILE)).replace('"one"', '"two"')));
    await expect(ask('saveLevel', root, FILE, { ...scene, hint: 'Mine' }, revision)).rejects.toMatchObject({
      code: 'changed_on_disk',
    });
    expect(textOf(join(root, FILE))).toBe(theirs);
    await ask('saveLevel', root, FILE, { ...scene, hint: 'Mine' }, null);
    expect(dataFiles('backups')).toEqual([theirs]);
  });

  test('a file that this launch wrote is still guarded once someone else has touched it', async () => {
    const root = project();
    const { ask } = await openSession(root);
    const { scene, revision } = await ask('openLevel', root, FILE);
    const ours = await ask('saveLevel', root, FILE, { ...scene, hint: 'First' }, revision);
    await expect(ask('saveLevel', root, FILE, { ...scene, hint: 'Late' }, revision)).rejects.toThrow(
      'changed',
    );
    const theirs = textOf(put(join(root, FILE), `// Note\n${textOf(join(root, FILE))}`));
    await expect(ask('saveLevel', root, FILE, { ...scene, hint: 'Second' }, ours)).rejects.toThrow('changed');
    await ask('saveLevel', root, FILE, scene, (await ask('openLevel', root, FILE)).revision);
    expect(dataFiles('backups')).toContain(theirs);
  });

  test('a scene that could not be opened again is not written, nor is a read-only file', async () => {
    const root = project();
    const before = contentsOf(root);
    const { ask } = await openSession(root);
    const { scene, revision } = await ask('openLevel', root, FILE);
    await expect(
      ask('saveLevel', root, FILE, { ...scene, objects: [ground(), ground()] }, revision),
    ).rejects.toThrow(/Duplicate id/);
    chmodSync(join(root, FILE), 0o444);
    await expect(ask('saveLevel', root, FILE, { ...scene, hint: 'New' }, revision)).rejects.toThrow(
      /read-only/,
    );
    expect(contentsOf(root)).toEqual(before);
  });
});

describe('resources', () => {
  test("a prop resolves in the scene's assets, then the project, then the built-in library", async () => {
    const asset = (name: string) => ({ name, shape: { type: 'circle', radius: 5 } });
    const root = putProject({ one: levelOf(['box', 'pot', 'ball'].map((name) => prop(name, name, [0, 0]))) });
    for (const name of ['box', 'pot'])
      put(join(root, `content/props/${name}.prop`), JSON.stringify(asset('Project')));
    put(
      join(root, FILE),
      JSON.stringify({
        ...jsonOf(join(root, FILE)),
        assets: { 'res://content/props/box.prop': asset('Inlined') },
      }),
    );
    const { assets } = await (await openSession(root)).ask('openLevel', root, FILE);
    expect(Object.values(assets).map(({ name }) => name)).toEqual(['Inlined', 'Project', 'Ball']);
  });

  test('a broken level or prop does not stop its project from opening', async () => {
    const root = putProject({ one: levelOf([]), two: levelOf([]) });
    put(join(root, FILE), '{');
    put(join(root, 'props/bad.prop'), '{"name": "Bad"}');
    const { view } = await openSession(root);
    expect(view.episodes[0]!.levels).toMatchObject([
      { error: { file: FILE, line: 1 } },
      { name: 'two', error: null },
    ]);
    expect(view.warnings).toMatchObject([
      { file: 'props/bad.prop', message: expect.stringContaining('"shape" is missing') },
    ]);
  });
});

describe('the page is not trusted', () => {
  test('requests and their arguments are checked', async () => {
    const root = project();
    const { session } = await openSession(root);
    for (const [name, args] of [
      ['constructor', []],
      ['openLevel', [root]],
      ['openLevel', [root, 5]],
      ['moveLevel', [root, FILE, 0, -1]],
      ['places', null],
    ]) {
      expect(await session.handle(name, args)).toMatchObject({ ok: false, failure: { code: 'refused' } });
    }
  });

  test('a path cannot lead out of the project, by dots or by a link', async () => {
    const [root, outside] = [project(), project()];
    symlinkSync(outside, join(root, 'link'), 'junction');
    const { ask } = await openSession(root);
    const { scene } = await ask('openLevel', root, FILE);
    for (const file of ['../escaped.scene', join(outside, FILE), `link/${FILE}`]) {
      await expect(ask('openLevel', root, file)).rejects.toThrow(/leads out of the project/);
      await expect(ask('saveLevel', root, file, scene, null)).rejects.toThrow(/leads out of the project/);
    }
    await expect(ask('saveLevel', root, '.git/config', scene, null)).rejects.toThrow(
      /not one of this project's levels/,
    );
  });

  test('only a folder that was chosen can be opened, created in or exported to', async () => {
    const [root, other, empty] = [project(), project(), scratchFolder()];
    const { ask } = await openSession(root);
    await expect(ask('openLevel', other, FILE)).rejects.toThrow(/not open/);
    await expect(ask('openProject', other)).rejects.toThrow(/not chosen/);
    await expect(ask('createProject', empty, 'New', 'blank')).rejects.toThrow(/not chosen/);
    await expect(
      ask('exportProject', root, { folder: empty, name: 'out', format: 'pack', force: true }),
    ).rejects.toThrow(/not chosen/);

    await ask('browseFolder', empty);
    await expect(
      ask('exportProject', root, { folder: empty, name: '../out', format: 'pack', force: true }),
    ).rejects.toThrow(/file name cannot/);
    mkdirSync(join(empty, 'con-project'));
    await ask('createProject', empty, '../CON', 'blank');
    expect(existsSync(join(empty, 'con-project-2/levels.json'))).toBe(true);
  });
});

test("changing the level list keeps the manifest's unknown keys and an edit made outside", async () => {
  const root = putProject({ one: levelOf([]), two: levelOf([]) });
  const { ask } = await openSession(root);
  put(
    join(root, 'levels.json'),
    JSON.stringify({ ...jsonOf(join(root, 'levels.json')), name: 'Renamed outside', credits: ['us'] }),
  );
  await ask('moveLevel', root, FILE, 0, 1);
  expect(jsonOf(join(root, 'levels.json'))).toMatchObject({
    name: 'Renamed outside',
    credits: ['us'],
    episodes: [{ levels: [{ file: 'levels/two.scene' }, { file: FILE }] }],
  });
});
