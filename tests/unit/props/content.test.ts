import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { assetOutline, createProp } from '../../../src-shared/model/objects/prop.ts';
import { PROP, SCENE } from '../../../src-main/documents/formats.ts';
import { readDocument } from '../../../src-main/documents/read.ts';
import { libraryGroups, searchGroups } from '../../../src-renderer/features/library/entries.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { nearestOnOutline, outlineSize } from '../../../src-shared/math/outline.ts';
import { distance } from '../../../src-shared/math/vec.ts';
import { drawnBounds, isBlock } from '../../../src-shared/model/artwork.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { ROOT } from '../../support/files.ts';
import { ASSETS, ground, GROUND_Y, levelOf, prop } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';

const filesIn = (folder: string) =>
  readdirSync(join(ROOT, 'content', folder)).map(
    (name) => [name, readFileSync(join(ROOT, 'content', folder, name))] as const,
  );
const restless = async (objects: SceneObject[]) =>
  (await checkRest(blueprintOf(levelOf([ground(), ...objects])), work)).restless;

test('there are at least 25 drawn props, each in a group, and none has a warning', () => {
  const drawn = Object.values(ASSETS).filter((asset) => !isBlock(asset));
  expect(drawn.length).toBeGreaterThanOrEqual(25);
  expect(drawn.filter(({ category }) => !category)).toEqual([]);
  expect(filesIn('props').flatMap(([name, bytes]) => readDocument(PROP, bytes, name).warnings)).toEqual([]);
});

test('every prop stands still on flat ground', async () => {
  const props = Object.entries(ASSETS).map(([id, asset], index) =>
    createProp(id, id, asset, [250 + 380 * (index % 6), GROUND_Y - outlineSize(asset.shape)[1] / 2]),
  );
  for (let first = 0; first < props.length; first += 6)
    expect(await restless(props.slice(first, first + 6))).toEqual([]);
});

test("every use spot is on its prop's edge or inside it", () => {
  const adrift = Object.values(ASSETS).filter((asset) =>
    asset.use_spots.some(
      ({ position }) => distance(position!, nearestOnOutline(assetOutline(asset), position!)) > 1,
    ),
  );
  expect(adrift.map(({ name }) => name)).toEqual([]);
});

test.each(filesIn('structures'))('the structure %s stands', async (name, bytes) => {
  expect(await restless(readDocument(SCENE, bytes, name).value.objects)).toEqual([]);
});

test("drawn bounds take in a bench's back, and turn and scale with it", () => {
  const { min, max } = drawnBounds(prop('bench', 'bench', [0, 0], { scale: [1, -2] }), viewOfAssets(ASSETS));
  expect([min, max]).toEqual([
    [-70, -40],
    [70, 147],
  ]);
});

test('the library is searched by name, tag, group, material and pose, in any case', () => {
  const own = { ...ASSETS['res://content/props/box.prop']!, name: 'Café table', material: 'rubber' } as const;
  const groups = libraryGroups({ ...ASSETS, 'res://props/own.prop': own }, [], 'ice');
  const found = (search: string) =>
    searchGroups(groups, search).flatMap(({ entries }) => entries.map(({ label }) => label));
  expect(groups.map(({ title }) => title).slice(0, 3)).toEqual([
    'Blocks',
    'Characters and ground',
    'This project',
  ]);
  expect(found(' CAFE ')).toEqual(['Café table']);
  expect(found('explo')).toEqual(['Fuel drum', 'TNT']);
  expect(found('street lean')).toEqual(['Lamp post']);
  expect(found('(')).toEqual([]);
  // Only built-in blocks take the material chosen in the library.
  expect(found('ice box')).toEqual(['Box']);
  expect(found('rubber table')).toEqual(['Café table']);
});

test('a group in another case is the same group, and a prop with no name is listed by its file', () => {
  const own = { ...ASSETS['res://content/props/box.prop']!, name: ' ', category: ' furniture' };
  const groups = libraryGroups({ ...ASSETS, 'res://own.prop': own }, [], 'wood').filter(({ title }) =>
    /furniture/i.test(title),
  );
  expect(groups.map(({ title }) => title)).toEqual(['Furniture']);
  expect(groups[0]!.entries.map(({ label }) => label)).toContain('res://own.prop');
});
