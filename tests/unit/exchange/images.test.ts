import { cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startBrowserHost } from '../../../src-main/browser/server.ts';
import { exportProject, type ExportOptions } from '../../../src-main/exchange/export.ts';
import { readMediaIfPresent } from '../../../src-main/project/media-store.ts';
import { Project } from '../../../src-main/project/project.ts';
import { loadPack, PackError } from '../../../src-main/runtime/index.ts';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';
import { clippingOf, unpack } from '../../../src-shared/model/clipping.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { toppleJson } from '../../support/cli.ts';
import { contentsOf, fixture, jsonOf, put, scratchFolder, textOf } from '../../support/files.ts';
import { grainyPngs, pictureId, putImageProject } from '../../support/image-projects.ts';
import { addressOf, pngOf } from '../../support/images.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const [A, B] = [...grainyPngs(2, 512)] as [Buffer, Buffer];
const FILE = 'levels/l0.scene';

async function exported(root: string, options: Partial<ExportOptions> = {}) {
  const all = {
    destination: join(scratchFolder(), 'out'),
    format: 'pack',
    force: false,
    ...options,
  } as const;
  return (await exportProject(await Project.open(root), all, work)).report;
}

function sizeOf(path: string): number {
  if (statSync(path).isFile()) return statSync(path).size;
  return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

const folderReader = (folder: string) => (file: string) => readFileSync(join(folder, file));

describe('the editor', () => {
  test('is told the address of each image, and no answer holds its bytes', async () => {
    const root = putImageProject([A, B, A], [[0, 1, 2]]);
    const inlined = { ...jsonOf(join(root, 'props/picture-1.prop')), image: PNG_URL + B.toString('base64') };
    put(join(root, 'props/picture-1.prop'), JSON.stringify(inlined));
    put(join(root, 'artwork.json'), '{"birds": {"red": "props/picture-0.png"}}');
    const { ask, view } = await openSession(root);
    const opened = await ask('openLevel', root, FILE);
    const saved = await ask('saveLevel', root, FILE, { ...opened.scene, hint: 'New' }, opened.revision);
    for (const answer of [view, opened, saved, await ask('viewProject', root)])
      expect(JSON.stringify(answer).includes(A.toString('base64', 0, 6))).toBe(false);
    expect([0, 1, 2].map((index) => opened.assets[pictureId(index)]!.image)).toEqual(
      [A, B, A].map(addressOf),
    );
    expect(view.artwork!.images).toEqual({ 'props/picture-0.png': addressOf(A) });
    expect((await readMediaIfPresent(addressOf(B)))!.equals(B)).toBe(true);
  });

  test('fetches an image by its address, and never gets other bytes for it', async () => {
    const [first, second] = [1, 2].map((shade) => pngOf(3, 7, () => true, [shade, 0, 0])) as [Buffer, Buffer];
    const root = putImageProject([first], [[0]]);
    const host = await startBrowserHost({ root, file: null }, 0);
    onTestFinished(() => host.close());
    const get = (png: Buffer) => fetch(new URL(addressOf(png), host.address));
    const { ask } = await openSession(root);
    const response = await get(first);
    expect(response.headers.get('cross-origin-resource-policy')).toBe('same-origin');
    expect(Buffer.from(await response.arrayBuffer())).toEqual(first);

    put(join(root, 'props/picture-0.png'), second);
    expect([(await get(first)).status, (await get(second)).status]).toEqual([204, 204]);
    expect((await ask('viewProject', root)).library[pictureId(0)]!.image).toBe(addressOf(second));
    expect(Buffer.from(await (await get(second)).arrayBuffer())).toEqual(second);
  });

  test('pastes an image into another project, and takes the same prop there for the same', async () => {
    const levelAt = async (root: string) => {
      const { ask } = await openSession(root);
      return { root, ask, level: { ...(await ask('openLevel', root, FILE)), tuning: {} } };
    };
    const { root, ask, level } = await levelAt(putImageProject([A], [[0]]));
    const text = await ask('writeClipping', root, clippingOf(level, level.scene.objects.slice(1), 'source'));
    const brought = async (png: Buffer) => {
      const other = await levelAt(putImageProject([png], [[0]]));
      return Object.values(unpack(await ask('readClipping', text), other.level, 'other', () => 'new').assets);
    };
    expect(await brought(A)).toEqual([]);
    expect((await brought(B)).map(({ image }) => image === PNG_URL + A.toString('base64'))).toEqual([true]);
  });

  test('copies props whose images are more than a clipping can hold', { tags: ['slow'] }, async () => {
    const large = [A, B].map((png) => Buffer.concat([png, Buffer.alloc(19 * 1024 * 1024)]));
    const root = putImageProject(large, [[0, 1]]);
    const { ask } = await openSession(root);
    const level = { ...(await ask('openLevel', root, FILE)), tuning: {} };
    const text = await ask('writeClipping', root, clippingOf(level, level.scene.objects, 'source'));
    const { scene } = await ask('readClipping', text);
    expect(Object.values(scene.assets!).map(({ image }) => image)).toEqual([
      'res://props/picture-0.png',
      'res://props/picture-1.png',
    ]);
  });

  test("hears when a pack's shared image changes or goes, though its levels have not", async () => {
    const root = (await exported(putImageProject([A], [[0]]), { images: 'shared' })).destination;
    const { ask } = await openSession(root);
    const carried = async () => (await ask('viewProject', root)).episodes[0]!.levels[0]!.carriedImages;
    expect(await carried()).toEqual([addressOf(A)]);
    rmSync(join(root, 'artwork/image-001.png'));
    expect(await carried()).toEqual([]);
    put(join(root, 'artwork/image-001.png'), B);
    expect(await carried()).toEqual([addressOf(B)]);
  });

  test("saves a pack's prop as its own without a second copy of a shared image", async () => {
    const root = (await exported(putImageProject([A], [[0]]), { images: 'shared' })).destination;
    const { ask } = await openSession(root);
    const { assets } = await ask('openLevel', root, 'level-001.json');
    const { asset } = await ask('saveProp', root, null, assets[pictureId(0)]!, null);
    expect([asset.image, readdirSync(join(root, 'props'))]).toEqual([
      'res://artwork/image-001.png',
      ['picture-0.prop'],
    ]);
  });
});

describe('one image in many levels', () => {
  /** Two props and a bird show the same picture, from two files. */
  const source = () => {
    const root = putImageProject([A, A], Array(8).fill([0, 1]));
    put(join(root, 'artwork.json'), '{"birds": {"red": "props/picture-1.png"}}');
    return root;
  };

  test.each(['pack', 'zip'] as const)('is written once in a %s with shared images', async (format) => {
    const root = source();
    const { destination, warnings } = await exported(root, { format, images: 'shared' });
    rmSync(root, { recursive: true });
    expect(warnings).toEqual([]);
    expect(sizeOf(destination)).toBeLessThan(A.length * 1.2);

    const { levels } = await loadPack(
      format === 'zip' ? readFileSync(destination) : folderReader(destination),
    );
    const image = await levels[0]!.image(pictureId(0));
    expect(A.equals(image!)).toBe(true);
    expect(await levels[7]!.image(pictureId(1))).toBe(image);
  });

  test('is written once in a game', async () => {
    const { files } = await exported(source(), { format: 'html' });
    expect(textOf(files[0]!).split(A.toString('base64'))).toHaveLength(2);
  });

  test('is inlined by the command unless it is told otherwise, and it names the flag', () => {
    const [root, out] = [source(), join(scratchFolder(), 'out')];
    const { json, stderr } = toppleJson('export', root, '--out', out);
    const imageOfLast = () => jsonOf(join(out, 'level-008.json')).assets[pictureId(0)].image;
    expect(imageOfLast() === PNG_URL + A.toString('base64')).toBe(true);
    expect([stderr, json.warnings[0].message]).toEqual(
      Array(2).fill(expect.stringContaining('--images shared')),
    );
    expect(toppleJson('export', root, '--out', out, '--images', 'shared')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(imageOfLast()).toBe('res://artwork/image-001.png');
  });

  test('draws no advice when inlining was asked for, or costs little', async () => {
    expect((await exported(source(), { images: 'inline' })).warnings).toEqual([]);
    expect((await exported(putImageProject([A, B], [[0], [1]]))).warnings).toEqual([]);
  });

  test(
    'goes from either kind of pack to the other, and back to the same bytes',
    { tags: ['slow'] },
    async () => {
      const inline = (await exported(source())).destination;
      const shared = (await exported(inline, { images: 'shared' })).destination;
      expect(sizeOf(shared)).toBeLessThan(A.length * 1.2);
      const again = (await exported(shared)).destination;
      expect(JSON.stringify(contentsOf(again)) === JSON.stringify(contentsOf(inline))).toBe(true);
    },
  );
});

test("Recover work has an edit that an export replaced, and brings it back over the project's own props", async () => {
  const root = putImageProject([A], [[0]]);
  const { destination } = await exported(root, { images: 'shared' });
  const file = join(destination, 'level-001.json');
  put(file, JSON.stringify({ ...jsonOf(file), hint: 'My edit' }));
  await exported(root, { destination, images: 'shared' });

  const restoredIn = async (project: string) => {
    const { ask } = await openSession(project);
    const items = await ask('keptWork', project);
    expect(items).toMatchObject([{ name: 'l0', reason: 'exported' }]);
    return ((await ask('restoreKept', project, items[0]!.id)) as { edit: { value: Scene } }).edit.value;
  };
  expect(await restoredIn(root)).toEqual({
    ...(await (await Project.open(root)).loadLevel(FILE)).scene,
    hint: 'My edit',
  });
  expect(await restoredIn(destination)).toMatchObject({
    hint: 'My edit',
    assets: { [pictureId(0)]: { image: 'res://artwork/image-001.png' } },
  });
});

test('the runtime reads an image only when it is asked for, and says when it is missing', async () => {
  const { destination } = await exported(putImageProject([A], [[0]]), { images: 'shared' });
  rmSync(join(destination, 'artwork'), { recursive: true });
  const [level] = (await loadPack(folderReader(destination))).levels;
  await expect(level!.image(pictureId(0))).rejects.toThrow(
    new PackError('A level shows artwork/image-001.png, but it is missing.'),
  );
  put(join(destination, 'artwork/image-001.png'), A);
  expect((await level!.image(pictureId(0)))!.length).toBe(A.length);
  expect(await level!.image('res://other.prop')).toBeNull();
});

describe('a pack of version 0.1.0 with inlined images', () => {
  const PACK = fixture('frozen-packs/inlined-images');
  const PINK = Buffer.from(
    jsonOf(join(PACK, 'level-001.json')).assets[pictureId(0)].image.slice(PNG_URL.length),
    'base64',
  );

  test('opens in the editor, which saves it with its images', async () => {
    const root = join(scratchFolder(), 'pack');
    cpSync(PACK, root, { recursive: true });
    const { ask, view } = await openSession(root);
    expect([view.warnings, view.episodes[0]!.levels.map(({ proof }) => proof)]).toEqual([
      [],
      ['none', 'none', 'current'],
    ]);
    const viewed = await ask('viewLevel', root, 'level-001.json');
    expect(JSON.stringify(viewed)).not.toContain(PNG_URL);
    expect(await readMediaIfPresent(viewed.assets[pictureId(0)]!.image!)).toEqual(PINK);
    await expect(ask('saveLevel', root, 'level-001.json', viewed.scene, null)).rejects.toThrow('leads out');

    const { scene, revision } = await ask('openLevel', root, 'level-001.json');
    await ask('saveLevel', root, 'level-001.json', { ...scene, hint: 'New' }, revision);
    expect(jsonOf(join(root, 'level-001.json'))).toEqual({
      ...jsonOf(join(PACK, 'level-001.json')),
      hint: 'New',
    });
  });

  test.each([PACK, `${PACK}.zip`])('verifies: %s', (path) => {
    expect(toppleJson('verify', path)).toMatchObject({
      status: 0,
      stderr: '',
      json: { levels: [{ file: 'level-001.json' }, { ok: true }, { proof: 'valid' }] },
    });
  });

  test('loads in the runtime, from its folder and from its zip', async () => {
    for (const source of [folderReader(PACK), readFileSync(`${PACK}.zip`)]) {
      const { levels, warnings } = await loadPack(source);
      const image = await levels[0]!.image(pictureId(0));
      expect([warnings, Buffer.from(image!), levels[2]!.proof === null]).toEqual([[], PINK, false]);
      expect(await levels[1]!.image(pictureId(0))).toBe(image);
    }
  });
});
