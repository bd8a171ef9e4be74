import { unzipSync } from 'fflate';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ARTWORK } from '../../../src-main/documents/formats.ts';
import { readDocument } from '../../../src-main/documents/read.ts';
import { recogniseFormat } from '../../../src-main/documents/recognise.ts';
import { exportProject } from '../../../src-main/exchange/export.ts';
import { loadArtwork } from '../../../src-main/project/artwork-file.ts';
import { Project } from '../../../src-main/project/project.ts';
import type { ExportFormat } from '../../../src-shared/api/exchange.ts';
import { backdropOf } from '../../../src-shared/model/pack-artwork.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { toppleJson } from '../../support/cli.ts';
import { contentsOf, jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { addressOf, pngOf } from '../../support/images.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';

const png = (shade: number) => pngOf(4, 4, () => true, [shade, 0, 0]);
const urlOf = (shade: number) => addressOf(png(shade));
const upload = (name: string, bytes: Buffer) => ({ name, base64: bytes.toString('base64') });

const RED = { group: 'birds', name: 'red' } as const;
const WOOD = { group: 'materials', name: 'wood' } as const;

function projectWith(artwork: object | string, backdrops: (object | undefined)[] = [undefined]) {
  const root = putProject(
    Object.fromEntries(backdrops.map((_, index) => [`l${index}`, levelOf([ground()])])),
  );
  const episodes = backdrops.map((backdrop, index) => ({
    name: `E${index}`,
    backdrop,
    levels: [{ file: `levels/l${index}.scene` }],
  }));
  put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', episodes }));
  put(join(root, 'artwork.json'), typeof artwork === 'string' ? artwork : JSON.stringify(artwork));
  for (const shade of [1, 2, 3]) put(join(root, `art/${shade}.png`), png(shade));
  return root;
}

async function exported(root: string, format: ExportFormat, destination: string) {
  return (await exportProject(await Project.open(root), { destination, format, force: false }, work)).report;
}

/** What each episode, and Red, is drawn with. */
async function shownBy(root: string) {
  const { value: manifest } = await (await Project.open(root)).manifest();
  const { artwork, warnings } = await loadArtwork(root, manifest);
  const backdrops = manifest.episodes.map(({ backdrop }) => backdropOf(artwork.choices, backdrop));
  return {
    red: artwork.images[artwork.choices.birds?.red ?? ''],
    backdrops: backdrops.map(({ look, image }) => [look, artwork.images[image ?? '']]),
    warnings: warnings.map(describeProblem),
  };
}

test('artwork.json is read as people write it, and is known by its keys', async () => {
  const text =
    '\ufeff{ // mine\r\n"version": 1, "pigs": {"small": "art\\\\1.png",}, "backdrop": {"look": "Frost"}, "bird": {}}';
  const { value, warnings } = readDocument(ARTWORK, Buffer.from(text), 'artwork.json');
  expect(value).toEqual({
    version: '1.0',
    pigs: { small: 'art/1.png' },
    backdrop: { look: 'frost' },
    extra: { bird: {} },
  });
  expect(warnings.at(-1)!.message).toContain('Did you mean "birds"?');
  expect(await recogniseFormat(put(join(scratchFolder(), 'copy.json'), '{"pigs": {"small": "a.png"}}'))).toBe(
    ARTWORK,
  );
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a file whose accents are spelt as %s is found by a path in %s', async (onDisk, inFiles) => {
  const root = projectWith({ birds: { red: 'art/röd.png'.normalize(inFiles) } });
  put(join(root, 'art/röd.png'.normalize(onDisk)), png(4));
  put(join(root, 'café.scene'.normalize(onDisk)), textOf(join(root, 'levels/l0.scene')));
  put(join(root, 'levels.json'), JSON.stringify(['café.scene'.normalize(inFiles)]));
  expect(await shownBy(root)).toMatchObject({ red: urlOf(4), warnings: [] });
  const clean = { ok: true, warnings: [] };
  expect(toppleJson('validate', root).json.files).toMatchObject([clean, clean, clean]);
});

describe('choosing images', () => {
  test('copies each in once, replaces no file, keeps unknown keys and gives a slot a line', async () => {
    const root = projectWith({ credit: 'me' });
    const { ask } = await openSession(root);
    await ask('chooseImage', root, RED, upload('My Bird.PNG', png(7)));
    await ask('chooseImage', root, { group: 'birds', name: 'hal' }, upload('My Bird.PNG', png(7)));
    const view = await ask('chooseImage', root, WOOD, upload('../my bird.png', png(8)));
    expect(textOf(join(root, 'artwork.json')).split('\n')).toEqual([
      '{',
      '  "version": "1.0",',
      '  "birds": {',
      '    "red": "artwork/my-bird.png",',
      '    "hal": "artwork/my-bird.png"',
      '  },',
      '  "materials": {',
      '    "wood": "artwork/my-bird-2.png"',
      '  },',
      '  "credit": "me"',
      '}',
      '',
    ]);
    expect(view.artwork!.images).toEqual({
      'artwork/my-bird.png': urlOf(7),
      'artwork/my-bird-2.png': urlOf(8),
    });
    await ask('chooseImage', root, WOOD, null);
    expect(jsonOf(join(root, 'artwork.json'))).not.toHaveProperty('materials');
  });

  test('a damaged PNG is refused, and a broken artwork.json is not written over', async () => {
    const root = projectWith('{"birds": {"red": 4}}');
    const before = contentsOf(root);
    const { ask, view } = await openSession(root);
    expect(view.warnings.map(describeProblem)).toEqual([
      expect.stringMatching(/^artwork\.json:1:\d+: birds\.red: /),
    ]);
    await expect(ask('chooseImage', root, RED, upload('a.png', png(1).subarray(0, 40)))).rejects.toThrow(
      'a.png is damaged: it is cut short',
    );
    await expect(ask('chooseImage', root, RED, upload('a.png', png(1)))).rejects.toThrow('birds.red');
    expect(contentsOf(root)).toEqual(before);
  });

  test('a backdrop stays with its episode through a rename and a move', async () => {
    const root = projectWith({}, [undefined, undefined]);
    const { ask } = await openSession(root);
    const episode = { index: 1, name: 'E1' };
    await ask('chooseLook', root, episode, 'dusk');
    await ask('chooseImage', root, { group: 'backdrop', episode }, 'art/1.png');
    await ask('renameEpisode', root, episode, 'Last');
    const { episodes } = await ask('moveEpisode', root, { index: 1, name: 'Last' }, 0);
    expect(episodes.map(({ name, backdrop }) => [name, backdrop])).toEqual([
      ['Last', { look: 'dusk', image: 'art/1.png' }],
      ['E0', undefined],
    ]);
    await expect(ask('chooseLook', root, episode, 'frost')).rejects.toThrow('no longer “E1”');
  });

  test('stales no proof', async () => {
    const root = join(scratchFolder(), 'copy');
    for (const [file, text] of Object.entries(contentsOf('content/samples/first-steps')))
      put(join(root, file), text);
    const { ask, view } = await openSession(root);
    await ask('chooseImage', root, RED, upload('a.png', png(1)));
    await ask('chooseLook', root, null, 'frost');
    const { episodes } = await ask('chooseImage', root, WOOD, upload('b.png', png(2)));
    expect(episodes).toEqual(view.episodes);
    expect(episodes[0]!.levels.map(({ proof }) => proof)).toEqual(['current', 'current', 'current']);
  });
});

test('validate warns of each image that cannot be shown, and says where it is named', () => {
  const root = projectWith(
    { birds: { red: 'gone.png', hal: '../outside.png' }, pigs: { small: 'levels.json' } },
    [{ image: 'lost.png' }],
  );
  const { status, json } = toppleJson('validate', root);
  expect(status).toBe(0);
  expect(
    json.files.flatMap(({ warnings }: { warnings: { path: string; message: string }[] }) =>
      warnings.map(
        ({ path, message }) => `${path}: ${message.replace(' The procedural art shows instead.', '')}`,
      ),
    ),
  ).toEqual([
    'episodes[0].backdrop.image: The image lost.png is missing.',
    'birds.red: The image gone.png is missing.',
    'birds.hal: The path "../outside.png" leads out of the project.',
    'pigs.small: levels.json is not a PNG image.',
  ]);
});

describe('an export', () => {
  const source = () =>
    projectWith(
      {
        birds: { red: 'res://art/1.png', hal: 'art/1.png', bomb: 'gone.png' },
        backdrop: { look: 'dusk', image: 'art/2.png' },
      },
      [undefined, { look: 'frost' }, { image: 'art/3.png' }, { image: 'lost.png' }],
    );
  const SHOWN = {
    red: urlOf(1),
    backdrops: [
      ['dusk', urlOf(2)],
      ['frost', undefined],
      ['dusk', urlOf(3)],
      ['dusk', undefined],
    ],
  };

  test.each(['pack', 'zip'] as const)('as a %s looks the same with its source deleted', async (format) => {
    const [root, out, folder] = [source(), join(scratchFolder(), 'out'), join(scratchFolder(), 'unzipped')];
    expect(await shownBy(root)).toMatchObject(SHOWN);
    await exported(root, format, out);
    const report = await exported(root, format, out);
    expect(report.warnings.map(({ path }) => path)).toEqual(['birds.bomb', 'episodes[3].backdrop.image']);
    rmSync(root, { recursive: true });
    if (format === 'zip')
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(out))))
        put(join(folder, name), bytes);
    const pack = format === 'zip' ? folder : out;
    expect(await shownBy(pack)).toEqual({ ...SHOWN, warnings: [] });
    expect(readdirSync(join(pack, 'artwork'))).toHaveLength(3);
  });

  test('does not replace a pack to which someone has added an image', async () => {
    const [root, out] = [source(), join(scratchFolder(), 'out')];
    await exported(root, 'pack', out);
    put(join(out, 'artwork/mine.png'), png(9));
    await expect(exported(root, 'pack', out)).rejects.toThrow('is not an earlier export');
  });
});
