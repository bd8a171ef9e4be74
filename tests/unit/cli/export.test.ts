import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { topple, toppleJson } from '../../support/cli.ts';
import { contentsOf, jsonOf, put, putProject, scratchFolder } from '../../support/files.ts';
import { block, ground, hut, levelOf, prop, sling } from '../../support/levels.ts';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);
const out = () => join(scratchFolder(), 'out');
const quiet = () => levelOf([ground()]);

test(
  'a pack carries its props, images, tuning and proofs, and verifies with its source deleted',
  { tags: 'slow' },
  () => {
    const statue = {
      ...prop('statue', 'box', [2000, 980], { properties: { loot: 3 } }),
      asset_id: 'res://props/statue.prop',
    };
    const root = putProject({
      game: levelOf([ground(), sling(['red', 'red']), ...hut(), statue]),
      scenery: quiet(),
    });
    put(
      join(root, 'props/statue.prop'),
      JSON.stringify({
        name: 'Statue',
        shape: { type: 'box', size: [40, 40] },
        image: 'res://props/statue.png',
      }),
    );
    put(join(root, 'props/statue.png'), PIXEL);
    put(join(root, 'tuning.json'), '{"launch": {"speed": 1800}}');
    const [before, pack] = [contentsOf(root), out()];

    const { status, json } = toppleJson('export', root, '--out', pack);
    expect([status, json.ok, json.files.length]).toEqual([0, true, 4]);
    expect(contentsOf(root)).toEqual(before);
    rmSync(root, { recursive: true });

    const level = jsonOf(join(pack, 'level-001.json'));
    expect(level).toMatchObject({
      version: '1.4',
      id: 'level_game',
      proof: { by: 'bot' },
      stars: [5000, expect.any(Number), expect.any(Number)],
    });
    expect(level.assets['res://props/statue.prop'].image).toBe(
      `data:image/png;base64,${PIXEL.toString('base64')}`,
    );
    expect(level.objects.at(-1).properties).toEqual({ loot: 3 });
    expect(toppleJson('verify', pack)).toMatchObject({
      status: 0,
      json: { levels: [{ proof: 'valid', warnings: [] }, { proof: 'none' }] },
    });

    // A pack is a project, and exporting it again gives the same pack.
    const again = out();
    topple(['export', pack, '--out', again]);
    expect(contentsOf(again)).toEqual(contentsOf(pack));
  },
);

test('a zip holds the same files, and the same bytes each time', () => {
  const [root, pack, zip] = [putProject({ one: quiet() }), out(), `${out()}.zip`];
  topple(['export', root, '--out', pack]);
  topple(['export', root, '--out', zip, '--format', 'zip']);
  const first = readFileSync(zip);
  expect(
    Object.fromEntries(Object.entries(unzipSync(first)).map(([name, bytes]) => [name, strFromU8(bytes)])),
  ).toEqual(contentsOf(pack));
  expect(topple(['export', root, '--out', zip, '--format', 'zip'], { TZ: 'Asia/Tokyo' }).status).toBe(0);
  expect(readFileSync(zip)).toEqual(first);
});

test('the gate names the levels that fail and writes nothing, unless forced', () => {
  const root = putProject({
    good: quiet(),
    floating: levelOf([ground(), block('box', [500, 500], [40, 40])]),
    pigless: levelOf([ground(), sling(['red'])]),
  });
  const pack = out();
  const { status, stdout } = topple(['export', root, '--out', pack]);
  expect([status, existsSync(pack)]).toEqual([1, false]);
  expect(stdout).toMatch(
    /FAIL levels\/floating\.scene\n.*not at rest \(box\)[^]*FAIL levels\/pigless\.scene\n.*no pigs/,
  );
  expect(topple(['export', root, '--out', pack, '--force']).status).toBe(0);
  expect(Object.keys(contentsOf(pack))).toHaveLength(4);
});

test('an export replaces an earlier pack whole, and nothing else', () => {
  const pack = out();
  topple(['export', putProject({ a: quiet(), b: quiet() }), '--out', pack]);
  const root = putProject({ c: quiet() });
  topple(['export', root, '--out', pack]);
  expect(Object.keys(contentsOf(join(pack, '..'))).sort()).toEqual(['out/level-001.json', 'out/levels.json']);

  const notes = put(join(pack, 'notes.txt'), 'mine');
  for (const [destination, format] of [
    [pack, 'pack'],
    [root, 'pack'],
    [putProject({}), 'pack'],
    [notes, 'zip'],
  ] as const) {
    const before = contentsOf(join(destination, '..'));
    expect(topple(['export', root, '--out', destination, '--format', format, '--force']).status).toBe(2);
    expect(contentsOf(join(destination, '..'))).toEqual(before);
  }
});
