import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toWorld } from '../../../src-shared/math/pose.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { topple } from '../../support/cli.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { block, ground, levelOf, motion, pig, prop, sling } from '../../support/levels.ts';

const hasTiled =
  spawnSync('tmxrasterizer', ['--help'], { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } }).status ===
  0;

const fixed = motion('fixed');
const beam = block('beam', [600, 400], [400, 40], 'metal', {
  ...fixed,
  rotation: 30,
  properties: { loot: 3, depth: 'deep', tags: ['a'] },
});
const wedge = prop('wedge', 'wedge', [1400, 400], { ...fixed, rotation: 100, scale: [-6, 6] });
const ball = prop('ball', 'ball', [2000, 400], { ...fixed, rotation: 45, scale: [5, 5] });

function exported(more: SceneObject[] = []) {
  const root = putProject({
    one: levelOf([ground(), sling(['red', 'hal']), beam, wedge, ball, pig('pig', [1200, 980]), ...more]),
  });
  const out = join(scratchFolder(), 'maps');
  const run = () => topple(['export', root, '--out', out, '--format', 'tiled']);
  expect(run().status).toBe(0);
  return { map: join(out, 'level-001.tmj'), run };
}

test("a map has a layer for each kind, with the settings and the designer's properties", () => {
  const { layers } = jsonOf(exported().map);
  expect(
    layers.map(({ name, objects }: { name: string; objects: object[] }) => [name, objects.length]),
  ).toEqual([
    ['terrain', 1],
    ['props', 3],
    ['pigs', 1],
    ['slingshot', 1],
    ['stickmen', 0],
    ['areas', 0],
    ['groups', 0],
    ['other', 0],
    ['art', 0],
  ]);
  expect(layers[1].objects[0].properties).toEqual(
    expect.arrayContaining([
      { name: 'material', type: 'string', value: 'metal' },
      { name: 'loot', type: 'int', value: 3 },
      { name: 'tags', type: 'string', value: '["a"]' },
      { name: 'depth', type: 'string', value: 'deep' },
      { name: 'topple_depth', type: 'string', value: 'behind' },
    ]),
  );
});

test('a member names its group and links to it, and a group is the box around its members', () => {
  const { layers } = jsonOf(
    exported([
      block('sign', [1700, 100], [40, 40], 'wood', {
        ...fixed,
        parent: 'inner',
        properties: { group: 'mine' },
      }),
      block('lamp', [1900, 140], [40, 40], 'wood', { ...fixed, parent: 'outer' }),
      { type: 'group', stage_object_id: 'inner', parent: 'outer' },
      { type: 'group', stage_object_id: 'outer' },
    ]).map,
  );
  const [[free, , , sign, lamp], [inner, outer]] = [layers[1].objects, layers[6].objects];
  const memberOf = (group: typeof inner, link = 'group') =>
    expect.arrayContaining([
      { name: 'parent', type: 'string', value: group.name },
      { name: link, type: 'object', value: group.id },
    ]);
  expect([sign, lamp, inner].map(({ properties }) => properties)).toEqual([
    memberOf(inner, 'topple_group'),
    memberOf(outer),
    memberOf(outer),
  ]);
  expect(JSON.stringify([free, outer])).not.toContain('"parent"');
  expect(outer).toMatchObject({ x: 1680, y: 80, width: 240, height: 80 });
});

test('an earlier export is replaced, but not once Tiled has saved it', { tags: 'slow' }, () => {
  const { map, run } = exported();
  expect(run().status).toBe(0);
  put(map, JSON.stringify({ ...jsonOf(map), tiledversion: '1.8.2' }));
  expect(run().status).toBe(2);
});

test.for([
  ['objects', ['--hide-layer', 'pictures']],
  ['images', ['--hide-layer', 'props']],
] as const)('real Tiled opens it, and draws turned %s where Topple has them', ([, shown], { skip }) => {
  skip(!hasTiled, 'Tiled is not installed.');
  const { map } = exported();
  const home = scratchFolder();
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: home, XDG_RUNTIME_DIR: home };
  expect(spawnSync('tiled', ['--export-map', 'tmx', map, join(home, 'a.tmx')], { env }).status).toBe(0);
  expect(textOf(join(home, 'a.tmx'))).toMatch(/<object [^>]*name="beam"[^>]*rotation="30"/);

  // A PPM is a text header and then plain RGB bytes, black where nothing was drawn.
  expect(spawnSync('tmxrasterizer', [...shown, map, join(home, 'a.ppm')], { env }).status).toBe(0);
  const pixels = readFileSync(join(home, 'a.ppm')).subarray(-2400 * 1080 * 3);
  const drawn = (object: typeof beam, ...points: Vec[]) =>
    points.map((local) => {
      const [x, y] = toWorld(object, local).map(Math.round) as Vec;
      return pixels[(y * 2400 + x) * 3]! > 0;
    });
  expect(drawn(beam, [-195, -15], [195, 15], [-206, 0], [206, 0], [0, 26], [0, -26])).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(drawn(wedge, [112, 112], [112, -100], [-100, 112], [-20, -20], [128, 0])).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(drawn(ball, [94, 0], [0, -94], [106, 0], [0, 106])).toEqual([true, true, false, false]);
});
