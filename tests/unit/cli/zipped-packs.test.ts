import { strToU8, zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { topple, toppleJson } from '../../support/cli.ts';
import { contentsOf, fixture, put, putProject, scratchFolder } from '../../support/files.ts';
import { block, ground, levelOf } from '../../support/levels.ts';

const zipOf = (files: Record<string, string>, folder = '') =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, strToU8(text)])));

test.each(['verify', 'validate'])(
  '%s says of a zip what it says of the folder, and leaves nothing behind',
  { tags: ['slow'] },
  (command) => {
    const root = putProject({
      good: levelOf([ground()]),
      floating: levelOf([ground(), block('box', [500, 500], [40, 40])]),
      broken: levelOf([]),
    });
    put(join(root, 'levels/broken.scene'), '{\n"version":');
    const zip = put(join(scratchFolder(), 'no extension'), zipOf(contentsOf(root), 'My pack\\'));
    const temporary = scratchFolder();
    const asFolder = topple([command, root]);
    const asZip = topple([command, zip], { TMPDIR: temporary, TEMP: temporary });
    expect(asZip).toEqual({ ...asFolder, stdout: asFolder.stdout.replaceAll(root, zip) });
    expect(asZip.stdout).toContain('broken.scene:2');
    expect(readdirSync(temporary).filter((name) => name.startsWith('topple'))).toEqual([]);
  },
);

test('a bad zip is named with the cause, and hides no other file', () => {
  const good = fixture('frozen-packs/inlined-images.zip');
  const zips = {
    'The zip is damaged or cut short.': readFileSync(good).subarray(0, 900),
    'The zip holds no Topple pack: it has no levels.json.': zipOf({ 'photo.jpg': '' }),
    'The path "../out.json" leads out of the zip.': zipOf({ 'levels.json': '[]', '../out.json': '' }),
  };
  const paths = Object.values(zips).map((bytes) => put(join(scratchFolder(), 'pack.zip'), bytes));
  const { status, json } = toppleJson('validate', ...paths, good);
  expect([status, json.files.slice(0, 4)]).toMatchObject([
    2,
    [
      ...Object.keys(zips).map((message, index) => ({ file: paths[index], errors: [{ message }] })),
      { file: join(good, 'levels.json'), ok: true, warnings: [] },
    ],
  ]);
  expect(topple(['run', good]).stderr).toContain('This is a zip. Unzip it first');
});
