import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { SizeTable } from '../../../src-main/exchange/science-birds/builds.ts';
import { readScienceBirds } from '../../../src-main/exchange/science-birds/importer.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { settle } from '../../../src-shared/analysis/settle.ts';
import { shapeOf, viewOfAssets, worldBounds, worldPoints } from '../../../src-shared/model/geometry.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toppleJson } from '../../support/cli.ts';
import { fixture, jsonOf, put, scratchFolder, textOf } from '../../support/files.ts';
import { ASSETS } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';
import {
  expectedCounts,
  hasPublicLevels,
  LEVEL_SETS,
  NO_PUBLIC_LEVELS,
  PUBLIC_LEVELS,
  standing,
} from '../../support/science-birds.ts';

const YARD_FILE = fixture('science-birds/yard.xml');
const YARD = textOf(YARD_FILE);
const read = (content: string | Uint8Array, sizes: SizeTable = 'auto') =>
  readScienceBirds(Buffer.from(content), 'yard.xml', sizes);
const levelWith = (objects: string) =>
  `<Level><Birds><Bird type="BirdRed"/></Birds><Slingshot x="-8" y="-2.5"/><GameObjects>${objects}</GameObjects></Level>`;
const objectIn = ({ scene }: ReturnType<typeof read>, id: string) =>
  scene.objects.find((object) => object.stage_object_id === id)!;
const messagesOf = ({ warnings }: ReturnType<typeof read>) => warnings.map(({ message }) => message);
const readCase = (name: string) => read(textOf(fixture(`cases/${name}.xml`)));
const blockAt = (type: string, x: number, y: number, rotation = 0) =>
  `<Block type="${type}" material="wood" x="${x}" y="${y}" rotation="${rotation}"/>`;
const stands = async ({ scene }: ReturnType<typeof read>) => {
  const { atRest, moved } = await settle({ scene, assets: ASSETS, tuning: {} }, work);
  return atRest && moved.every(({ distance }) => distance < 20);
};
const widthOf = (imported: ReturnType<typeof read>, id: string) => {
  const { min, max } = worldBounds(shapeOf(objectIn(imported, id), viewOfAssets(ASSETS)));
  return (max[0] - min[0]) / 80;
};

test('a level comes in at 80 units to one, with y and the angles turned over, and stands', async () => {
  const yard = read(YARD);
  expect([yard.counts, yard.warnings]).toEqual([{ birds: 2, pigs: 1, blocks: 4, tnt: 1, platforms: 1 }, []]);
  expect(objectIn(yard, 'sling')).toMatchObject({ position: [748, 856], birds: ['chuck', 'bomb'] });
  expect(objectIn(yard, 'block_1')).toMatchObject({
    position: [1560, 966],
    rotation: -90,
    scale: [1.7, 0.86],
    material: 'stone',
  });
  expect(objectIn(yard, 'platform_1')).toMatchObject({
    position: [1400, 640],
    rotation: -30,
    scale: [3.072, 1.024],
    roles: { motion: 'fixed' },
  });
  expect((await checkRest(blueprintOf({ scene: yard.scene, assets: ASSETS, tuning: {} }), work)).atRest).toBe(
    true,
  );
});

test.each<[string, string | Uint8Array]>([
  ['a BOM', `\ufeff${YARD}`],
  ['real UTF-16', Buffer.from(`\ufeff${YARD}`, 'utf16le')],
  ['CRLF', YARD.replaceAll('\n', '\r\n')],
  ['one line', YARD.replaceAll('\n', '')],
  ['spaces and single quotes', YARD.replaceAll('="', " = '").replaceAll('"', "'")],
  ['capitals', YARD.toUpperCase()],
  ['decimal commas', YARD.replace(/(\d)\.(\d)/g, '$1,$2')],
  ['exponents', YARD.replace('x="2"', 'x="0.2E+1"')],
  [
    'two GameObjects, a comment and extras',
    YARD.replace(
      '<Pig ',
      '</GameObjects><!-- <Pig x="1" y="1"/> --><Note by="me"/><GameObjects><Pig id="7" ',
    ),
  ],
])('%s gives the same level', (_, content) => {
  expect(read(content).scene).toEqual(read(YARD).scene);
});

describe('quirks', () => {
  test("a byte order mark is believed, so UTF-8 behind UTF-16's is refused", () => {
    expect(() => read(Buffer.concat([Buffer.from([0xff, 0xfe]), Buffer.from(YARD)]))).toThrow(
      'not a Science Birds level',
    );
  });

  test('an old file has a count of birds and no slingshot', () => {
    const old = read(
      '<Level><BirdsAmount>3</BirdsAmount><GameObjects><Pig type="BasicBig" x="0" y="-3.5"/></GameObjects></Level>',
    );
    expect(objectIn(old, 'sling')).toMatchObject({ birds: ['red', 'red', 'red'] });
    expect(old.warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('no Slingshot'),
      expect.stringContaining('half buried'),
    ]);
    expect(worldBounds(shapeOf(objectIn(old, 'pig_1'), viewOfAssets(ASSETS))).max[1]).toBeCloseTo(1000);
  });

  test('unknown types become placeholders, duplicates are left out, and both are counted', () => {
    const twice = '<Block type="RectTiny" material="wood" x="1" y="-3.39"/>'.repeat(2);
    const odd = read(levelWith(`${twice}<Block type="novel_object_3" material="ice" x="3" y="0"/>`));
    expect([odd.counts.blocks, odd.scene.objects.length]).toEqual([3, 4]);
    expect(objectIn(odd, 'block_2')).toMatchObject({
      type: 'placeholder',
      entry: { attributes: { type: 'novel_object_3', material: 'ice' } },
    });
  });

  test('the size table is told from how the blocks stack, unless it is given', () => {
    const stack = (height: number) =>
      levelWith(
        [0.5, 1.5, 2.5]
          .map((row) => `<Block type="RectBig" material="wood" x="0" y="${-3.5 + row * height}"/>`)
          .join(''),
      );
    const widths = [read(stack(0.22)), read(stack(0.184)), read(stack(0.184), 'classic')].map((level) =>
      widthOf(level, 'block_1'),
    );
    expect(widths).toEqual([2.06, 1.886, 2.06].map((width) => expect.closeTo(width, 3)));
  });

  test("a generator's TNT is made the size that it was placed for", () => {
    expect(widthOf(read(levelWith('<TNT type="" x="0" y="-3.225"/>')), 'tnt_1')).toBeCloseTo(0.55, 3);
    expect(widthOf(read(levelWith('<TNT type="" x="0" y="-3.275"/>')), 'tnt_1')).toBeCloseTo(0.45, 3);
    expect(widthOf(read(levelWith('<TNT type="" x="0" y="2"/>')), 'tnt_1')).toBeCloseTo(0.66, 3);
  });

  test('a stack that starts inside a hill stands, with only its buried blocks fixed', async () => {
    const hill = '<Platform x="0" y="-3.5" rotation="8" scaleX="6"/>';
    const stack = blockAt('RectTiny', 0.5, -3.285, 90) + blockAt('RectMedium', 0.5, -2.23, 90);
    const level = read(levelWith(hill + stack + blockAt('RectFat', 4, -3.285)));
    expect([1, 2, 3].map((number) => objectIn(level, `block_${number}`))).toMatchObject(
      ['fixed', 'moving', 'moving'].map((motion) => ({ roles: { motion } })),
    );
    expect(messagesOf(level)).toContainEqual(expect.stringContaining('inside a hill'));
    expect(await stands(level)).toBe(true);
  });
});

describe('unknown types', () => {
  test('unknown-pig.xml has a pig, with a warning', () => {
    const level = readCase('unknown-pig');
    expect(objectIn(level, 'pig_1')).toMatchObject({
      type: 'pig',
      size: 'small',
      properties: { science_birds_type: 'PinkPig' },
    });
    expect(level.warnings).toEqual([
      { file: 'yard.xml', line: 3, message: 'The pig type "PinkPig" is unknown, so it is a small pig.' },
    ]);
  });

  test.each<[string, object, string]>([
    ['<Pig type="PinkBigPig"', { type: 'pig', size: 'large' }, 'a large pig'],
    ['<Pig type="PinkMediumPig"', { type: 'pig', size: 'medium' }, 'a medium pig'],
    ['<Pig', { type: 'pig', size: 'small' }, 'A pig has no type'],
    ['<TNT type="novel_object_1"', { asset_id: 'res://content/props/tnt.prop' }, 'ordinary TNT'],
    ['<Platform type="Slippery"', { roles: { motion: 'fixed' } }, 'an ordinary platform'],
    ['<Block type="PinkCircleSmall" material="ice"', { scale: [0.82, 0.82] }, 'an ordinary CircleSmall'],
    ['<Block type="RectFat" material="jelly"', { material: 'wood' }, '"jelly"'],
  ])('%s is what its element and its name say', (start, object, warning) => {
    const level = read(levelWith(`${start} x="2" y="0"/>`));
    expect(level.scene.objects.find(({ stage_object_id: id }) => id.endsWith('_1'))).toMatchObject(object);
    expect(messagesOf(level)).toContainEqual(expect.stringContaining(warning));
  });

  test('every bird flies', () => {
    const birds = ['BirdRedBig', 'FastBirdBlue', 'novel_object_2'].map((type) => `<Bird type="${type}"/>`);
    const level = read(YARD.replace(/<Birds>.*<\/Birds>/s, birds.join('')));
    expect(objectIn(level, 'sling')).toMatchObject({ birds: ['terence', 'blue', 'red'] });
    expect(messagesOf(level)).toEqual([
      expect.stringContaining('FastBirdBlue'),
      expect.stringContaining('novel_object_2'),
    ]);
  });
});

describe('sizes and shapes', () => {
  test('narrow-blocks.xml has the sizes of ChatGPT4PCG, and stands', async () => {
    const level = readCase('narrow-blocks');
    expect(shapeOf(objectIn(level, 'block_3'), viewOfAssets(ASSETS)).outline).toEqual({
      type: 'box',
      size: [expect.closeTo(56), expect.closeTo(17.6)],
    });
    expect([level.sizes, await stands(level)]).toEqual(['chatgpt4pcg', true]);
  });

  const asPhyQ = (text: string) =>
    text.replace('<Slingshot x="-8"', '<Camera x="0" y="-1"/><Slingshot x="-12"');
  const asConverted = (text: string) =>
    text.replace('<Slingshot x="-8"', '<Camera x="2" y="0"/><Slingshot x="-9"');
  const posts = (...heights: number[]) =>
    levelWith(heights.map((y) => blockAt('RectSmall', 1, y, 90)).join(''));

  test.each([
    [
      'loose blocks that overlap less when smaller',
      'classic',
      levelWith([5, 5.4].map((y) => blockAt('SquareSmall', 0, y)).join('')),
    ],
    ['a heap in which one block happens to fit another table', 'classic', posts(-3.14, 0, 4)],
    ['narrow posts on each other', 'chatgpt4pcg', posts(-3.15, -2.45)],
    ["one plank on the converter's grid", 'chatgpt4pcg', levelWith(blockAt('RectSmall', 1, -3.37995))],
    ["classic posts under the converter's header", 'classic', asConverted(posts(-3.065, -2.195))],
    ["a spare block under Phy-Q's header", 'phy-q', asPhyQ(posts(-3.075))],
    [
      "a classic tower under Phy-Q's header",
      'classic',
      asPhyQ(posts(...[0, 1, 2, 3, 4, 5].map((row) => row * 0.85 - 3.075))),
    ],
  ])('%s: %s', (_, sizes, text) => {
    expect(read(text).sizes).toBe(sizes);
  });

  test('a Circle has 12 sides, and a TriangleHole a flat top on which a plank balances', async () => {
    const level = read(
      levelWith(
        blockAt('Circle', 0, -3.125) + blockAt('TriangleHole', 3, -3.08) + blockAt('RectSmall', 3.02, -2.55),
      ),
    );
    expect(worldPoints(shapeOf(objectIn(level, 'block_1'), viewOfAssets(ASSETS)))).toHaveLength(12);
    expect([widthOf(level, 'block_1'), widthOf(level, 'block_2')]).toEqual([
      expect.closeTo(0.76),
      expect.closeTo(0.84),
    ]);
    expect(await stands(level)).toBe(true);
  });
});

test.each([
  [YARD.replace('x="3.2"', 'x="three"'), /yard\.xml:11: Expected a number for x, found "three"/],
  [YARD.replace(' y="-3.09"', ''), /:13: This block has no y/],
  [YARD.replace('x="6"', 'x="1e9"'), /beyond the limit/],
  [YARD.slice(0, 500), /ends early/],
  [
    '<Level><GameObjects><GameObject label="4" x="1" y="1"/></GameObjects></Level>',
    /oldest Science Birds format/,
  ],
  ['<svg></svg>', /not a Science Birds level/],
])('%#: refused with %2$s', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('topple import makes a project of ordinary scenes, and one bad file does not stop the rest', () => {
  const [out, bad] = [join(scratchFolder(), 'imported'), put(join(scratchFolder(), 'bad.xml'), 'nonsense')];
  const { status, json } = toppleJson('import', YARD_FILE, bad, YARD_FILE, '--out', out);
  expect(status).toBe(2);
  expect(json.files).toMatchObject([
    {
      file: YARD_FILE,
      scene: join(out, 'levels/yard.scene'),
      counts: { blocks: 4 },
      sizes: 'classic',
      error: null,
    },
    { file: bad, scene: null, error: expect.stringContaining('not a Science Birds level') },
    { scene: join(out, 'levels/yard-2.scene') },
  ]);
  expect(jsonOf(join(out, 'levels.json')).episodes[0].levels).toHaveLength(2);
  expect(toppleJson('validate', out).status).toBe(0);
});

describe('the public levels', () => {
  test('all import, with the expected counts', ({ skip }) => {
    skip(!hasPublicLevels, NO_PUBLIC_LEVELS);
    const expected = Object.entries(expectedCounts());
    const { status, json } = toppleJson(
      'import',
      ...expected.map(([file]) => join(PUBLIC_LEVELS, file)),
      '--out',
      scratchFolder(),
    );
    expect(status).toBe(0);
    expect(json.files.map(({ counts }: { counts: object }) => counts)).toEqual(
      expected.map(([, counts]) => counts),
    );
  });

  test('each is told for the build that it was made for', ({ skip }) => {
    skip(!hasPublicLevels, NO_PUBLIC_LEVELS);
    const mistaken = Object.keys(expectedCounts()).filter(
      (file) =>
        read(readFileSync(join(PUBLIC_LEVELS, file))).sizes !==
        (file.startsWith('phy-q/') ? 'phy-q' : 'classic'),
    );
    expect(mistaken).toEqual([]);
  });

  test('at least 95% of the sound set stand', { tags: 'slow' }, async ({ skip }) => {
    skip(!hasPublicLevels, NO_PUBLIC_LEVELS);
    const { stood, of } = await standing(LEVEL_SETS['Sound set']);
    expect(stood / of).toBeGreaterThanOrEqual(0.95);
  });
});
