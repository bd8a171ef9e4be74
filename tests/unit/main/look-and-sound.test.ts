import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ARTWORK, MANIFEST } from '../../../src-main/documents/formats.ts';
import { mergeFile } from '../../../src-main/documents/merge.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { exportProject } from '../../../src-main/exchange/export.ts';
import { loadArtwork } from '../../../src-main/project/artwork-file.ts';
import { Project } from '../../../src-main/project/project.ts';
import { serveRenderer } from '../../../src-main/web/renderer-files.ts';
import type { ExportFormat } from '../../../src-shared/api/exchange.ts';
import { textIn, withEntryRenamed, withValueIn } from '../../../src-shared/model/artwork-slots.ts';
import { addressAt, mediaOfArtwork, mediaOfEpisodes } from '../../../src-shared/model/pack-artwork.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import type { ArtworkFile } from '../../../src-shared/model/scene.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { pngOf } from '../../support/images.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import { openSession } from '../../support/session.ts';
import { mp3Of, oggOf, testFont, wavOf } from '../../support/sounds.ts';

const FILES = {
  'a.png': pngOf(2, 2, () => true),
  'a.wav': wavOf(0.1),
  'a.mp3': mp3Of(4),
  'a.ogg': oggOf(4),
  'a.woff2': testFont(),
  'cut.wav': wavOf(0.1).subarray(0, 500),
};

const upload = (name: keyof typeof FILES) => ({ name, base64: FILES[name].toString('base64') });

function projectWith(artwork: object, music?: string) {
  const root = putProject({ a: levelOf([ground()]) });
  const episodes = [{ name: 'Caves', music, levels: [{ file: 'levels/a.scene' }] }];
  put(join(root, 'levels.json'), JSON.stringify({ version: '1.0', episodes }));
  put(join(root, 'tuning.json'), '{"materials": {"bone": {}, "__proto__": {}}, "pigs": {"goblin": {}}}');
  put(join(root, 'artwork.json'), JSON.stringify(artwork, null, 1));
  for (const [name, bytes] of Object.entries(FILES)) put(join(root, 'media', name), bytes);
  return root;
}

/** The address that each key leads to. */
async function loaded(root: string) {
  const { value: manifest } = await (await Project.open(root)).manifest();
  const { artwork, warnings } = await loadArtwork(root, manifest);
  const uses = [...mediaOfArtwork(artwork.choices), ...mediaOfEpisodes(manifest.episodes)];
  const found = uses.map(({ at, kind, path }) => [at.join('.'), addressAt(artwork, kind, path)] as const);
  return {
    artwork,
    found: new Map(found.filter(([, address]) => address)),
    warnings: warnings.map(describeProblem),
  };
}

async function exported(root: string, format: ExportFormat, destination: string) {
  return (await exportProject(await Project.open(root), { destination, format, force: false }, work)).report;
}

test('each file is 1.1 only while it uses what 1.0 lacks', async () => {
  const root = projectWith({});
  const { ask } = await openSession(root);
  const versions = () => ['artwork.json', 'levels.json'].map((file) => jsonOf(join(root, file)).version);
  const music = { group: 'music', episode: { index: 0, name: 'Caves' } } as const;
  await ask('chooseImage', root, { group: 'materials', name: 'wood' }, 'media/a.png');
  await ask('chooseImage', root, { group: 'materials', name: 'none' }, 'media/a.png');
  const before = textOf(join(root, 'artwork.json'));
  expect(before).toMatch(/"1\.0".*"none".*"wood"/s);

  await ask('setArtworkValues', root, [[{ group: 'volume', name: 'music' }, 0]]);
  const view = await ask('chooseSound', root, music, { ...upload('a.ogg'), name: 'Cave Song.mp3' });
  expect([versions(), view.episodes[0]!.music]).toEqual([['1.1', '1.1'], 'sounds/cave-song.ogg']);
  const served = await serveRenderer(
    new URL(view.artwork!.sounds['sounds/cave-song.ogg']!, 'app://topple'),
    '',
  );
  expect([served.headers['content-type'], served.body]).toEqual(['audio/ogg', FILES['a.ogg']]);

  await ask('setArtworkValues', root, [[{ group: 'volume', name: 'music' }, null]]);
  await ask('chooseSound', root, music, null);
  expect([versions(), textOf(join(root, 'artwork.json'))]).toEqual([['1.0', '1.0'], before]);
});

test('a bad file, value or name is refused, and nothing is written', async () => {
  const root = projectWith({});
  const { ask } = await openSession(root);
  const win = { group: 'sounds', name: 'win' } as const;
  await expect(ask('chooseSound', root, win, upload('cut.wav'))).rejects.toThrow('cut.wav is damaged');
  await expect(ask('chooseFont', root, { group: 'font', name: 'file' }, upload('a.png'))).rejects.toThrow(
    'it is a PNG',
  );
  await expect(
    ask('chooseSound', root, { group: 'hit_sounds', name: 'bonee' }, upload('a.wav')),
  ).rejects.toThrow('Did you mean "bone"?');
  await expect(
    ask('setArtworkValues', root, [[{ group: 'colours', name: 'background' }, 'red}</style>']]),
  ).rejects.toThrow('Expected a colour');
  expect([jsonOf(join(root, 'artwork.json')), readdirSync(join(root, 'sounds'))]).toEqual([{}, []]);
});

test('each slip gets a located warning, and costs nothing else', async () => {
  const artwork = {
    pigs: { goblin: 'media/a.png', gobin: 'media/a.png' },
    sounds: { win: 'media/cut.wav', lose: 'media/a.png', wn: 'a' },
  };
  const { found, warnings } = await loaded(projectWith(artwork, 'gone.ogg'));
  expect(found.has('pigs.goblin')).toBe(true);
  expect(warnings).toEqual([
    expect.stringMatching(/^artwork\.json:9:\d+: sounds\.wn: The key "wn" is kept but has no effect/),
    expect.stringMatching(
      /^artwork\.json:4:\d+: pigs\.gobin: There is no target "gobin".*Did you mean "goblin"/,
    ),
    expect.stringMatching(
      /^artwork\.json:7:\d+: sounds\.win: .* it is cut short.* The built-in sound plays instead/,
    ),
    expect.stringMatching(/^artwork\.json:8:\d+: sounds\.lose: .* it is a PNG image/),
    expect.stringMatching(/^levels\.json:1:\d+: episodes\[0\]\.music: The sound gone\.ogg is missing/),
  ]);

  const badValue = await loaded(
    projectWith({ logo: 'media/a.png', colours: { text: 'red', panel: '#102030' } }),
  );
  expect(badValue.artwork.choices).toEqual({ logo: 'media/a.png', colours: { panel: '#102030' } });
  expect(badValue.warnings).toEqual([
    expect.stringMatching(/^artwork\.json:4:\d+: colours\.text: Expected a colour/),
  ]);
});

test('a key of the designer’s own in a file of 1.0 is kept, though 1.1 has taken its name', () => {
  const { value, warnings } = readText(
    MANIFEST,
    '{"version": "1.0", "episodes": [{"music": {"track": 2}, "levels": []}]}',
    '',
  );
  expect(warnings[0]!.message).toContain('"music" is kept as "custom_music"');
  expect(JSON.parse(canonicalText(MANIFEST, value))).toMatchObject({
    version: '1.0',
    episodes: [{ custom_music: { track: 2 } }],
  });
  expect(readText(ARTWORK, '{"version": "1.0", "font": "Futura"}', '').value.extra).toEqual({
    custom_font: 'Futura',
  });
});

test('two people’s changes to one group merge, and only the same key conflicts', () => {
  const ours: ArtworkFile = {
    colours: { text: '#111111' },
    hit_sounds: { bone: 'a.wav' },
    sounds: { win: 'a.wav' },
  };
  const theirs: ArtworkFile = {
    colours: { panel: '#eeeeee' },
    hit_sounds: { wood: 'b.wav' },
    sounds: { win: 'b.wav' },
  };
  const { merged, conflicts } = mergeFile(ARTWORK, { base: {}, ours, theirs }, {});
  expect(merged).toMatchObject({
    colours: { text: '#111111', panel: '#eeeeee' },
    hit_sounds: { bone: 'a.wav', wood: 'b.wav' },
  });
  expect(conflicts).toHaveLength(1);
});

test('an entry’s art and sounds follow a rename, to any name', () => {
  const choices = withValueIn(
    { materials: { bone: 'a.png' }, pigs: { bone: 'b.png' } },
    { group: 'hit_sounds', name: 'bone' },
    'a.wav',
  );
  const renamed = readText(
    ARTWORK,
    canonicalText(ARTWORK, withEntryRenamed(choices, 'materials', 'bone', '__proto__')),
    '',
  ).value;
  expect(mediaOfArtwork(renamed).map(({ at }) => at.join('.'))).toEqual([
    'pigs.bone',
    'materials.__proto__',
    'hit_sounds.__proto__',
  ]);
  expect(textIn(renamed, { group: 'materials', name: 'constructor' })).toBeUndefined();
  expect(withEntryRenamed(choices, 'materials', 'bone', null)).toEqual({ pigs: { bone: 'b.png' } });
});

const EVERYTHING = {
  hurt_pigs: { goblin: 'media/a.png' },
  icon: 'media/a.png',
  colours: { background: '#102030' },
  font: { file: 'media/a.woff2' },
  sounds: { win: 'media/a.wav', lose: 'media/cut.wav' },
  hit_sounds: { bone: 'media/a.wav' },
  music: 'media/a.mp3',
};

test('a pack carries each file once, without the broken ones, and can be exported over', async () => {
  const [root, out] = [projectWith(EVERYTHING, 'media/a.ogg'), scratchFolder()];
  const { found } = await loaded(root);
  expect(found.size).toBe(7);
  for (const format of ['pack', 'zip', 'pack', 'zip'] as const)
    expect(await exported(root, format, join(out, format))).toMatchObject({
      written: true,
      warnings: [{ path: 'sounds.lose' }],
    });
  rmSync(root, { recursive: true });
  expect(await loaded(join(out, 'pack'))).toMatchObject({ found, warnings: [] });
  expect(readdirSync(join(out, 'pack/artwork')).sort()).toEqual([
    'font-001.woff2',
    'image-001.png',
    'sound-001.wav',
    'sound-002.mp3',
    'sound-003.ogg',
  ]);
});

test('a game holds each file once, and has the project’s icon and background', async () => {
  const [root, out] = [projectWith(EVERYTHING, 'media/a.ogg'), join(scratchFolder(), 'game.html')];
  await exported(root, 'html', out);
  const page = readFileSync(out, 'utf8');
  for (const address of (await loaded(root)).found.values())
    expect(page.split(`id="${address}"`)).toHaveLength(2);
  expect(page).toContain(`<link rel="icon" href="data:image/png;base64,${upload('a.png').base64}">`);
  expect(page).toContain('html { background: #102030; color: #ffffff;');
});
