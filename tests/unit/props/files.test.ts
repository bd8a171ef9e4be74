import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkPng, checkPngPixels } from '../../../src-main/documents/png.ts';
import { packFiles } from '../../../src-main/exchange/pack.ts';
import { storeInlinedImage } from '../../../src-main/project/image-store.ts';
import { NEW_PROP } from '../../../src-renderer/features/prop-editor/draft.ts';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { Manifest, PropAsset } from '../../../src-shared/model/scene.ts';
import { contentsOf, put, putProject } from '../../support/files.ts';
import { CUP, pngOf } from '../../support/images.ts';
import { ground, hut, levelOf, prop, sling } from '../../support/levels.ts';
import { openSession } from '../../support/session.ts';

const PNG = pngOf(160, 120, CUP);
const CRATE = 'res://content/props/crate.prop';
const withImage = (bytes: Buffer): PropAsset => ({
  ...NEW_PROP,
  name: 'Cup',
  image: PNG_URL + bytes.toString('base64'),
});

async function open() {
  const root = putProject({
    one: levelOf([ground(), prop('a', 'crate', [500, 960]), prop('b', 'crate', [700, 960])]),
    two: levelOf([ground()]),
  });
  return { root, ...(await openSession(root)) };
}

describe('a PNG', () => {
  test.each([
    ['a.png is empty.', Buffer.alloc(0)],
    ['a.png is not a PNG image.', Buffer.from('hello')],
    ['a.png is not a PNG image: it is a JPEG.', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['it is a Git LFS pointer', Buffer.from('version https://git-lfs.github.com/spec/v1\n')],
    ['a.png is damaged: its data does not match its checksum.', Buffer.from(PNG.with(60, PNG[60]! ^ 1))],
    ['a.png is too large: 8193 × 1 pixels', pngOf(8193, 1, () => true)],
  ])('is refused with "%s"', (message, bytes) => {
    expect(() => checkPng(bytes, 'a.png')).toThrow(message);
  });

  test('is refused wherever it is cut, and taken with bytes after its end', () => {
    for (let length = 8; length < PNG.length; length++)
      expect(() => checkPng(PNG.subarray(0, length), 'a.png')).toThrow('cut short');
    expect(() => checkPng(Buffer.concat([PNG, Buffer.from('trailer')]), 'a.png')).not.toThrow();
  });

  test('is taken with a bad checksum on an optional chunk, as browsers take it', async () => {
    const gamma = Buffer.from('0000000467414d410000b18f00000000', 'hex');
    const withGamma = Buffer.concat([PNG.subarray(0, 33), gamma, PNG.subarray(33)]);
    await expect(checkPngPixels(withGamma, 'a.png')).resolves.toBeUndefined();
  });

  test('with sound chunks but too few pixels is refused on import', async () => {
    const headerEnd = 33;
    const taller = Buffer.concat([pngOf(160, 121, CUP).subarray(0, headerEnd), PNG.subarray(headerEnd)]);
    await expect(checkPngPixels(PNG, 'a.png')).resolves.toBeUndefined();
    await expect(checkPngPixels(taller, 'a.png')).rejects.toThrow(
      'a.png is damaged: some of its pixels are missing.',
    );
  });

  test('that breaks on disk leaves its prop in the library, with a warning', async () => {
    const { root, ask } = await open();
    const { id } = await ask('saveProp', root, null, withImage(PNG), null);
    put(join(root, 'props/cup.png'), PNG.subarray(0, 100));
    const { library, warnings } = await ask('viewProject', root);
    expect([library[id]!.name, library[id]!.image]).toEqual(['Cup', undefined]);
    expect(warnings).toMatchObject([
      { file: 'props/cup.prop', message: expect.stringContaining('cup.png is damaged') },
    ]);
  });

  test('too large to inline stops the export, which could not be opened again', () => {
    const padded = Buffer.concat([PNG, Buffer.alloc(LIMITS.fileBytes * 0.75)]);
    const image = storeInlinedImage(PNG_URL + padded.toString('base64'));
    const level = {
      ...levelOf([]),
      assets: { big: { ...NEW_PROP, image } },
    };
    const manifest: Manifest = {
      version: '1.0',
      name: 'Pack',
      episodes: [{ name: 'One', levels: [{ file: 'a' }] }],
    };
    expect(() => packFiles({ manifest, levels: new Map([['a', level]]) })).toThrow(
      /“Test” with its images.*too large.*--images shared/,
    );
  });
});

describe('saving a prop', () => {
  test('gives it and its image files of their own, whatever its name', async () => {
    const { root, ask } = await open();
    const saved = [];
    for (const name of ['Cup', 'Cup', '../Чашка?'])
      saved.push(await ask('saveProp', root, null, { ...withImage(PNG), name }, null));
    expect(saved.map(({ id, asset }) => [id, asset.image])).toEqual(
      ['cup', 'cup-2', 'чашка'].map((name) => [`res://props/${name}.prop`, `res://props/${name}.png`]),
    );
    expect(readFileSync(join(root, 'props/cup-2.png'))).toEqual(PNG);
    expect(await ask('openProp', root, saved[0]!.id)).toEqual(saved[0]);
  });

  test('that is refused leaves the project as it was', async () => {
    const { root, ask } = await open();
    const { id, revision } = await ask('saveProp', root, null, NEW_PROP, null);
    await ask('saveProp', root, id, { ...NEW_PROP, name: 'Theirs' }, revision);
    const before = contentsOf(root);
    const crossed: PropAsset = {
      ...withImage(PNG),
      shape: {
        type: 'polygon',
        points: [
          [0, 0],
          [9, 9],
          [9, 0],
          [0, 9],
        ],
      },
    };
    await expect(ask('saveProp', root, null, crossed, null)).rejects.toThrow('The polygon crosses itself.');
    await expect(ask('saveProp', root, null, withImage(PNG.subarray(0, 90)), null)).rejects.toThrow(
      'cut short',
    );
    await expect(ask('saveProp', root, id, withImage(PNG), revision)).rejects.toMatchObject({
      code: 'changed_on_disk',
    });
    await expect(ask('saveProp', root, 'res://../out.prop', NEW_PROP, null)).rejects.toThrow('leads out');
    await expect(ask('saveProp', root, 'res://levels.json', NEW_PROP, null)).rejects.toThrow('.prop file');
    for (const other of ['res://levels/one.scene', CRATE])
      await expect(ask('deleteFromLibrary', root, other)).rejects.toThrow('is not one of');
    expect(contentsOf(root)).toEqual(before);
  });

  test("that is built in makes a copy that the project's levels use, until it is deleted", async () => {
    const { root, ask } = await open();
    const nameInLevel = async () => (await ask('openLevel', root, 'levels/one.scene')).assets[CRATE]!.name;
    const { asset, revision } = await ask('openProp', root, CRATE);
    expect(revision).toBeNull();
    await ask('saveProp', root, CRATE, { ...asset, name: 'Mine' }, revision);
    expect([await nameInLevel(), (await ask('viewLibrary', root)).ownProps]).toEqual(['Mine', [CRATE]]);
    expect(await ask('usesOfProp', root, CRATE)).toEqual([{ file: 'levels/one.scene', placements: 2 }]);
    await ask('deleteFromLibrary', root, CRATE);
    expect(await nameInLevel()).toBe('Crate');
  });
});

test('structures are listed without slingshots, and a broken one is named and hides no other', async () => {
  const { root, ask } = await open();
  const id = await ask('saveStructure', root, ' My hut ', { objects: [...hut(), sling(['red'])], rules: [] });
  put(join(root, 'structures/bad.scene'), '{"version": "1.4",\n"objects": [');
  put(join(root, 'structures/empty.scene'), '{"version": "1.4", "name": "Empty", "objects": []}');
  const { structures, problems } = await ask('viewLibrary', root);
  expect(structures.filter(({ builtIn }) => !builtIn)).toEqual([
    { id: 'res://structures/my-hut.scene', name: 'My hut', objects: hut(), rules: [], builtIn: false },
  ]);
  expect(problems).toMatchObject([
    { file: 'structures/bad.scene', line: 2 },
    { file: 'structures/empty.scene' },
  ]);
  await ask('deleteFromLibrary', root, id);
  expect((await ask('viewLibrary', root)).structures.every(({ builtIn }) => builtIn)).toBe(true);
});
