import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { topple } from '../../support/cli.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { pngOf } from '../../support/images.ts';
import { block, ground, levelOf } from '../../support/levels.ts';

const OWN = 'res://props/urn.prop';
const PNG = pngOf(4, 4, () => true, [9, 0, 0]);
const PNG_URL = `data:image/png;base64,${PNG.toString('base64')}`;

const urn = (size: number) =>
  JSON.stringify({
    version: '1.0',
    name: 'Urn',
    shape: { type: 'box', size: [size, size] },
    image: 'res://props/urn.png',
  });

/** At a height of 980 the urn is at rest. */
function projectWithUrn(y: number) {
  const objects = [
    ground(),
    block('box', [500, 980], [40, 40]),
    { ...block('urn', [900, y], [40, 40]), asset_id: OWN },
  ];
  const root = putProject({ one: levelOf(objects) });
  put(join(root, 'props/urn.prop'), urn(40));
  put(join(root, 'props/urn.png'), PNG);
  return { root, scene: join(root, 'levels/one.scene') };
}

test.each([
  ['settle', 900],
  ['settle', 980],
  ['migrate', 980],
])("%s --out outside the project takes the project's props along, and says so", async (command, y) => {
  const out = join(scratchFolder(), 'out.scene');
  const { status, stderr } = topple([command, projectWithUrn(y).scene, '--out', out]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('its own copy of Urn')]);
  expect(jsonOf(out).assets).toEqual({ [OWN]: expect.objectContaining({ name: 'Urn', image: PNG_URL }) });
  expect((await loadLevelFile(out)).warnings).toEqual([]);
});

test('within the project, nothing is inlined or said', () => {
  const { root, scene } = projectWithUrn(980);
  const out = join(root, 'levels/copy.scene');
  expect(topple(['settle', scene, '--out', out]).stderr).toBe('');
  expect(textOf(out)).toBe(textOf(scene));
});

test("another project's prop of the same path does not stand in, and other tuning is named", () => {
  const other = putProject({});
  put(join(other, 'props/urn.prop'), urn(200));
  put(join(other, 'tuning.json'), '{"materials": {"wood": {"mass": 9}}}');
  const out = join(other, 'out.scene');
  expect(topple(['settle', projectWithUrn(900).scene, '--out', out]).stderr).toContain(
    'the same tuning.json',
  );
  expect(jsonOf(out).assets[OWN].shape.size).toEqual([40, 40]);
});

test("migrate --out takes a prop's image along, and keeps the file that it replaces", () => {
  const out = put(join(scratchFolder(), 'notes.prop'), 'my notes');
  const { stderr } = topple(['migrate', join(projectWithUrn(980).root, 'props/urn.prop'), '--out', out]);
  expect(jsonOf(out).image).toBe(PNG_URL);
  expect(textOf(/is kept as (.*)/.exec(stderr)![1]!)).toBe('my notes');
});
