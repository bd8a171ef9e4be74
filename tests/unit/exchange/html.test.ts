import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync, strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { exportProject } from '../../../src-main/exchange/export.ts';
import { Project } from '../../../src-main/project/project.ts';
import { packFromText } from '../../../src-shared/game-pack.ts';
import { jsonOf, put, putLevel, putProject, ROOT, scratchFolder, textOf } from '../../support/files.ts';
import { addressOf, pngOf } from '../../support/images.ts';
import { ground, levelOf, prop } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';

const quiet = () => levelOf([ground()]);
const out = (name = 'game') => join(scratchFolder(), name);

async function exportGame(root: string, destination: string, force = false) {
  return (await exportProject(await Project.open(root), { destination, format: 'html', force }, work)).report;
}

function packIn(page: string) {
  const text = strFromU8(inflateSync(Buffer.from(/id="pack">([^<]*)</.exec(page)![1]!, 'base64')));
  return { pack: packFromText(text) };
}

test('one file carries the levels, each image once, the tuning and all recipes, in the same bytes from any folder', async () => {
  const statue = { ...prop('statue', 'box', [900, 980]), asset_id: 'res://statue.prop' };
  const root = putProject({ one: levelOf([ground(), statue]), two: levelOf([ground(), statue]) });
  const png = pngOf(4, 4, () => true);
  put(join(root, 'statue.png'), png);
  put(
    join(root, 'statue.prop'),
    '{"name": "Statue", "shape": {"type": "box", "size": [40, 40]}, "image": "res://statue.png"}',
  );
  put(join(root, 'tuning.json'), '{"launch": {"speed": 1800}}');
  put(join(root, 'feel/own.feel'), '{"version": "1.0", "steps": []}');
  const copy = out('copy');
  cpSync(root, copy, { recursive: true });

  const { files, destination } = await exportGame(root, out());
  expect([files, readdirSync(destination)]).toEqual([[join(destination, 'index.html')], ['index.html']]);
  const page = textOf(files[0]!);
  expect(textOf((await exportGame(copy, out('other.html'))).files[0]!) === page).toBe(true);

  const { pack } = packIn(page);
  expect(page.split(png.toString('base64'))).toHaveLength(2);
  for (const { assets, tuning } of pack.episodes[0]!.levels) {
    expect(assets['res://statue.prop']!.image).toBe(addressOf(png));
    expect(tuning.launch).toEqual({ speed: 1800 });
  }
  expect(Object.keys(pack.book.recipes)).toEqual(expect.arrayContaining(['own', 'heavy_hit', 'win']));
  for (const library of ['rapier2d', 'zzfx', 'inter'])
    expect(new RegExp(`^// .*${library}.* \\(`, 'm').test(page), library).toBe(true);
  // "\0asm" in base64, with which a WebAssembly module begins.
  expect(page.match(/AGFzbQEAAAA/g)).toHaveLength(1);
  expect([page.includes(ROOT), page.includes(root)]).toEqual([false, false]);
});

test('levels are keyed by id, or by file where the id is missing or taken, and drafts are left out', async () => {
  const root = scratchFolder();
  const ids = { a: 'id', copy: 'id', plain: undefined, draft: 'draft' };
  for (const [name, id] of Object.entries(ids))
    putLevel(join(root, `${name}.scene`), levelOf([ground()], { id }));
  const episodes = [
    { levels: [{ file: 'draft.scene', draft: true }] },
    { levels: ['a', 'copy', 'plain'].map((name) => ({ file: `${name}.scene` })) },
  ];
  put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', id: 'pack id', episodes }));
  const { pack } = packIn(textOf((await exportGame(root, out())).files[0]!));
  expect([pack.key, pack.episodes.map(({ levels }) => levels.map(({ key }) => key))]).toEqual([
    'pack id',
    [['id', 'copy.scene', 'plain.scene']],
  ]);
});

test('it replaces an earlier game and nothing else', async () => {
  const root = putProject({ one: quiet() });
  for (const destination of [out(), out('game.html')]) {
    const [file] = (await exportGame(root, destination)).files as [string];
    put(
      join(root, 'levels.json'),
      JSON.stringify({ ...jsonOf(join(root, 'levels.json')), name: destination }),
    );
    await exportGame(root, destination);
    expect(packIn(textOf(file)).pack.name).toBe(destination);
    put(file, '<!doctype html><title>My home page</title>');
    await expect(exportGame(root, destination)).rejects.toThrow('left alone');
    expect(textOf(file)).toContain('My home page');
  }
  const { destination } = await exportGame(root, out());
  put(join(destination, 'notes.txt'), 'mine');
  await expect(exportGame(root, destination)).rejects.toThrow('left alone');
});

test('a level that fails the gate stops it unless forced, and force cannot make a game of no levels', async () => {
  const root = putProject({ falling: levelOf([ground(), prop('box', 'box', [900, 300])]) });
  const destination = out();
  expect([(await exportGame(root, destination)).written, existsSync(destination)]).toEqual([false, false]);
  expect((await exportGame(root, destination, true)).written).toBe(true);
  put(join(root, 'levels/falling.scene'), '{');
  await expect(exportGame(root, out(), true)).rejects.toThrow(
    /none of the levels can be read.*falling.scene/,
  );
});
