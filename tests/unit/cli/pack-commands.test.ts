import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { topple, toppleJson } from '../../support/cli.ts';
import { contentsOf, jsonOf, put, putLevel, putProject, scratchFolder } from '../../support/files.ts';
import { pngOf } from '../../support/images.ts';
import { block, ground, levelOf, prop, withObject, withScene } from '../../support/levels.ts';
import { provedHut } from '../../support/proved.ts';

const hut = await provedHut();
const store = levelOf([
  ground(),
  prop('bomb', 'tnt', [900, 980]),
  block('pane', [1200, 900], [40, 40], 'ice'),
]);

test('find takes a name as a person would type it, and names one that it does not know', () => {
  const root = putProject({ hut, store });
  expect(toppleJson('find', root, '--asset', 'tnt').json.levels).toEqual([
    { file: 'levels/store.scene', ids: ['bomb'] },
  ]);
  expect(toppleJson('find', root, '--material', 'Stone')).toMatchObject({ status: 0, json: { levels: [] } });
  expect(toppleJson('find', root, '--material', 'stome').json.error).toContain('Did you mean');
  put(join(root, 'levels/store.scene'), '{');
  expect(toppleJson('find', root, '--bird', 'red')).toMatchObject({
    status: 2,
    json: { levels: [{ ids: ['sling'] }], errors: [{ file: 'levels/store.scene' }] },
  });
});

test('replace settles and proves the levels that it touches, and a dry run writes nothing', () => {
  const root = putProject({ hut, store });
  const before = contentsOf(root);
  expect(toppleJson('replace', root, '--asset', 'box=wedge', '--dry-run').json.levels).toMatchObject([
    { proof: 'stale' },
    { proof: 'none' },
  ]);
  expect(contentsOf(root)).toEqual(before);

  expect(toppleJson('replace', root, '--material', 'ice=stone').json.levels).toMatchObject([
    { file: 'levels/store.scene', ids: ['pane'], proof: 'none', warnings: ['Something fell as it settled.'] },
  ]);
  expect(contentsOf(root)['levels/hut.scene']).toBe(before['levels/hut.scene']);
  expect(jsonOf(join(root, 'levels/store.scene')).objects[2]).toMatchObject({
    material: 'stone',
    position: [expect.closeTo(1200, 0), expect.closeTo(980, 0)],
  });

  expect(toppleJson('replace', root, '--bird', 'red=chuck').json.levels).toMatchObject([
    { ids: ['sling'], proof: 'valid' },
  ]);
  expect(toppleJson('verify', root).json.ok).toBe(true);
});

test('diff lists ids and keys, and says them in words', () => {
  const folder = scratchFolder();
  const edited = withObject(hut, 'roof', { material: 'ice' });
  const objects = [
    ...edited.scene.objects.filter((object) => object.stage_object_id !== 'pig'),
    block('new', [0, 0], [40, 40]),
  ];
  const files = [
    putLevel(join(folder, 'old.scene'), hut),
    putLevel(join(folder, 'new.scene'), withScene(edited, { objects })),
  ];
  expect(toppleJson('diff', ...files)).toMatchObject({
    status: 0,
    json: {
      added: ['new'],
      removed: ['pig'],
      changed: [{ id: 'roof', keys: ['material'] }],
      after: { proof: 'stale' },
    },
  });
  expect(topple(['diff', ...files, '--exit-code'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Box: Wood → Ice (roof)'),
  });
});

test("render draws a level with its project's artwork", () => {
  const PINK = [220, 40, 160];
  const root = putProject({ level: levelOf([ground(), block('big', [1200, 800], [400, 400], 'stone')]) });
  put(
    join(root, 'stone.png'),
    pngOf(8, 8, () => true, PINK),
  );
  put(join(root, 'artwork.json'), '{"materials": {"stone": "stone.png"}}');
  const out = join(scratchFolder(), 'level.png');
  expect(
    toppleJson('render', join(root, 'levels/level.scene'), '--out', out, '--width', '240').json,
  ).toMatchObject({ width: 240, height: 108 });
  const { data, channels } = decode(readFileSync(out));
  const pixel = (x: number, y: number) => Array.from(data.slice((y * 240 + x) * channels).slice(0, 3));
  expect(pixel(120, 80)).toEqual(PINK);
  const [red, , blue] = pixel(5, 3);
  expect(blue).toBeGreaterThan(red! + 50);
});
