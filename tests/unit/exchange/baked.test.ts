import { Ajv } from 'ajv';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { BakedLevel, BakedPack } from '../../../src-main/exchange/baked/format.ts';
import { piecesOf } from '../../../src-main/exchange/baked/pieces.ts';
import { loadPack } from '../../../src-main/runtime/index.ts';
import { direction } from '../../../src-shared/math/angle.ts';
import { outlineArea, outlinePoints } from '../../../src-shared/math/outline.ts';
import { turn } from '../../../src-shared/math/polygon.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';
import { TEASPOON_BRIGADE } from '../../support/campaign.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { exported, machines, moverAndWater } from '../../support/engines.ts';
import { jsonOf, put, putProject, ROOT, scratchFolder } from '../../support/files.ts';
import { putImageProject } from '../../support/image-projects.ts';
import { pngOf } from '../../support/images.ts';
import { ASSETS, block, ground, levelOf, motion, pig, prop, sling } from '../../support/levels.ts';

/** The schema, made to refuse any key that it does not describe. */
const validate = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(readFileSync(join(ROOT, 'schemas/baked.schema.json'), 'utf8'), (_, value) =>
    value?.required && value.properties ? { ...value, additionalProperties: false } : value,
  ),
);

/** Checks every file against the schema, and that every sprite which is named is in its image. */
function readBaked(out: string) {
  const pack: BakedPack = jsonOf(join(out, 'baked.json'));
  const levels: BakedLevel[] = pack.episodes.flatMap((episode) =>
    episode.levels.map((file) => jsonOf(join(out, file))),
  );
  for (const document of [pack, ...levels]) expect(validate(document) || validate.errors).toBe(true);
  const pixelOf = (name: string, x = 0.5, y = 0.5) => {
    const { image, region } = pack.sprites[name]!;
    const { data, width } = decode(readFileSync(join(out, image)));
    const at = (Math.floor(region[1] + region[3] * y) * width + Math.floor(region[0] + region[2] * x)) * 4;
    return [...data.subarray(at, at + 4)];
  };
  const named = levels.flatMap(({ backdrop, pictures }) =>
    [backdrop, ...pictures].flatMap(({ sprite, damaged }) => [sprite, ...damaged]),
  );
  expect(named.filter((name) => !pack.sprites[name])).toEqual([]);
  return { pack, levels, pixelOf };
}

const yard = (x = 1200) =>
  levelOf([
    ground(),
    sling(['red']),
    block('plank', [x, 990], [200, 20], 'wood', { name: 'Plank', properties: { loot: 3 } }),
    prop('arch', 'arch', [600, 500], motion('fixed')),
    pig('pig', [x, 960]),
  ]);

test('any outline becomes convex pieces of at most eight corners, with its area', () => {
  const radii = fc.oneof(
    fc.array(fc.integer({ min: 40, max: 200 }), { minLength: 5, maxLength: 40 }),
    fc.integer({ min: 3, max: 80 }).map((count) => Array<number>(count).fill(200)),
  );
  fc.assert(
    fc.property(radii, (all) => {
      const outline = {
        type: 'polygon' as const,
        points: all.map((radius, at) => times(direction((360 * at) / all.length), radius)),
      };
      const pieces = piecesOf(outline);
      for (const points of pieces.map(outlinePoints)) {
        expect(points.length).toBeLessThanOrEqual(8);
        expect(
          points.every(
            (point, at) => turn(points.at(at - 1)!, point, points[(at + 1) % points.length]!) > -1,
          ),
        ).toBe(true);
      }
      expect(pieces.reduce((sum, piece) => sum + outlineArea(piece), 0) / outlineArea(outline)).toBeCloseTo(
        1,
        3,
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a baked level has every figure resolved, and a sprite for all that it shows', () => {
  const out = exported('baked', { yard: yard(), machines: machines(moverAndWater()) });
  const { pack, levels, pixelOf } = readBaked(out);
  const [first, second] = levels as [BakedLevel, BakedLevel];
  expect(first.bodies.find(({ id }) => id === 'plank')).toMatchObject({
    name: 'Plank',
    properties: { loot: 3 },
    motion: 'dynamic',
    density: 3,
    mass: 1.2,
    friction: 0.7,
    health: { hit_points: 4, damage_threshold: 1.2 },
    category: 2,
    mask: 15,
  });
  expect(first.bodies.find(({ id }) => id === 'pig')!.pieces).toMatchObject([{ points: { length: 8 } }]);
  expect(first.goals).toMatchObject([{ goal: 'destroy', objects: ['pig'], needed: 1 }]);
  expect(second.joints.filter(({ kind }) => kind === 'wheel').map(({ a, b }) => [a, b])).toEqual([
    ['wheel0', 'chassis'],
    ['wheel1', 'chassis'],
  ]);
  expect([second.movers.length, second.zones[0]!.water]).toEqual([1, { density: 5, drag: 3 }]);

  const { sprite, damaged } = first.pictures.find(({ object }) => object === 'plank')!;
  const [red, green, blue, alpha] = pixelOf(sprite);
  expect([red! > green!, green! > blue!, alpha]).toEqual([true, true, 255]);
  expect(new Set([sprite, ...damaged]).size).toBe(3);
  const {
    atlas,
    region: [x, y, w, h],
    size,
    centre,
  } = pack.sprites[sprite]!;
  expect([size[0] - 200, size[1] - 20, ...centre].every((off) => Math.abs(off) <= 6)).toBe(true);
  expect(jsonOf(join(out, atlas!))).toMatchObject({
    frames: { [sprite]: { frame: { x, y, w, h } } },
    meta: { image: 'atlas-1.png' },
  });
  expect(pixelOf(first.backdrop.sprite, 0.5, 0.01)[2]).toBeGreaterThan(200);
});

test(
  'more levels of the same art add no image, and an earlier export is replaced unless added to',
  { tags: 'slow' },
  () => {
    const out = exported('baked', { a: yard() });
    const images = () =>
      readdirSync(join(out, 'sprites')).map((name) => readFileSync(join(out, 'sprites', name)).length);
    const before = images();
    exported('baked', { a: yard(), b: yard(1400), c: yard(1700) }, out);
    expect(images()).toEqual(before);
    put(join(out, 'sprites/mine.png'), '');
    expect(() => exported('baked', { a: yard() }, out)).toThrow('left alone');
  },
);

test(
  'a prop’s own image is its sprite, and an own cast is carried, with a warning of what is not',
  { tags: 'slow' },
  () => {
    const { levels, pixelOf } = readBaked(
      exported('baked', putImageProject([pngOf(64, 64, () => true)], [[0]])),
    );
    expect(pixelOf(levels[0]!.pictures.find(({ sprite }) => sprite.startsWith('prop'))!.sprite)).toEqual([
      220, 40, 160, 255,
    ]);

    const out = join(scratchFolder(), 'out');
    const { json } = toppleJson('export', TEASPOON_BRIGADE, '--format', 'baked', '--out', out);
    expect(json.warnings).toContainEqual({
      message: expect.stringMatching(/cannot carry rules.*The Big Cheese/),
    });
    const brigade = readBaked(out);
    const fired = brigade.levels.flatMap(({ slingshot }) => slingshot?.projectiles ?? []);
    expect(Object.keys(brigade.pack.projectiles).sort()).toEqual([...new Set(fired)].sort());
  },
);

test(
  'the runtime gives the sprites of a pack that has them, and says so of one that has none',
  { tags: 'slow' },
  async () => {
    const [root, zip] = [putProject({ a: yard() }), join(scratchFolder(), 'pack.zip')];
    const load = (...flags: string[]) => {
      expect(topple(['export', root, '--out', zip, '--format', 'zip', '--force', ...flags]).status).toBe(0);
      return loadPack(readFileSync(zip));
    };
    const pack = await load('--sprites');
    const sprites = await pack.sprites();
    const pictures = sprites.of(pack.levels[0]!);
    expect(pictures.map(({ object, follows }) => [object, follows])).toEqual([
      ['backdrop', null],
      ...['ground', 'plank', 'arch'].map((id) => [id, id]),
      ['sling', null],
      ['pig', 'pig'],
    ]);
    expect(
      decode(await sprites.image(sprites.all[sprites.projectiles['red']!.sprite]!.image)).width,
    ).toBeGreaterThan(40);
    await expect((await load()).sprites()).rejects.toThrow('Export it with --sprites');
  },
);

test('an image that is larger than its prop’s solid is whole in the sprite', () => {
  const image = `data:image/png;base64,${pngOf(8, 8, () => true).toString('base64')}`;
  const lolly = prop('lolly', 'post', [600, 500], motion('fixed'));
  const asset = {
    ...ASSETS[lolly.asset_id]!,
    image,
    image_frame: { position: [0, -100] as Vec, size: [300, 200] as Vec },
  };
  const { pack, levels } = readBaked(
    exported('baked', { a: levelOf([lolly], { assets: { [lolly.asset_id]: asset } }) }),
  );
  expect(pack.sprites[levels[0]!.pictures[0]!.sprite]).toMatchObject({ centre: [0, -100], size: [302, 202] });
});
