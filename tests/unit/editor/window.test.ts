import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataFolder } from '../../../src-main/app-paths.ts';
import { preferenceRequests } from '../../../src-main/session/requests/preferences.ts';
import { leastLengths, paneLengths } from '../../../src-renderer/app/pane-lengths.ts';
import { edit } from '../../../src-renderer/editor/documents/edits.ts';
import type { SceneMutation } from '../../../src-renderer/editor/documents/scene-patches.ts';
import { goToStep } from '../../../src-renderer/editor/documents/undo.ts';
import { DEFAULT_PANES, preferencesFrom } from '../../../src-renderer/editor/preferences.ts';
import {
  converted,
  readAs,
  withEntries,
} from '../../../src-renderer/features/inspector/custom-properties.ts';
import type { Json } from '../../../src-shared/model/json.ts';
import { put } from '../../support/files.ts';
import { block, hut, levelOf } from '../../support/levels.ts';
import { now, open as openLevel } from './workbench.ts';

const pane = (size: number | null, open = true, shutSize = 0) => ({ open, size, min: 10, shutSize });

test('side panes keep their size, give way when the middle needs it, and share a column in proportion', () => {
  expect(paneLengths([pane(16), pane(null), pane(18)], 80)).toEqual([16, 46, 18]);
  expect(paneLengths([pane(16, false), pane(null), pane(18)], 80)).toEqual([0, 62, 18]);
  expect(paneLengths([pane(20), pane(null), pane(40)], 55)).toEqual([15, 10, 30]);
  expect(paneLengths([pane(10), pane(20, false, 2), pane(30)], 82)).toEqual([20, 2, 60]);
});

test('panes always fill the room, and no open one is under its least', () => {
  const anyPane = fc
    .tuple(fc.integer({ min: 1, max: 500 }), fc.boolean(), fc.nat(2))
    .map((args) => pane(...args));
  fc.assert(
    fc.property(
      fc.array(anyPane, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      fc.integer({ min: 8, max: 200 }),
      (sized, hasMiddle, room) => {
        const panes = hasMiddle ? sized.toSpliced(1, 0, pane(null)) : sized;
        const lengths = paneLengths(panes, room);
        expect(lengths.reduce((sum, length) => sum + length)).toBeCloseTo(room);
        leastLengths(panes, room).forEach((least, i) =>
          expect(lengths[i]).toBeGreaterThan((panes[i]!.open ? least : panes[i]!.shutSize) - 1e-6),
        );
      },
    ),
  );
});

test('preferences are merged on saving, and a damaged file or value gives the default', async () => {
  put(join(dataFolder(), 'preferences.json'), '{"theme": ');
  expect(await preferenceRequests.preferences()).toEqual({});
  await preferenceRequests.savePreferences({ theme: 'light', textSize: 9000 });
  await preferenceRequests.savePreferences({
    panes: { dock: { open: true, size: -4 }, sidebar: 7 },
    recentCommands: [1, 'save'],
  });
  expect(preferencesFrom(await preferenceRequests.preferences())).toMatchObject({
    theme: 'light',
    textSize: 100,
    panes: { ...DEFAULT_PANES, dock: { open: true, size: DEFAULT_PANES.dock.size } },
    recentCommands: ['save'],
  });
});

test.each<[Json, Parameters<typeof converted>[1], Json | undefined]>([
  ['0,5', 'number', 0.5],
  ['', 'number', 0],
  ['many', 'number', undefined],
  ['True', 'boolean', true],
  [7, 'boolean', undefined],
  [true, 'number', 1],
  [0, 'text', '0'],
  [false, 'text', 'false'],
  [{ a: 1 }, 'text', '{"a":1}'],
  ['[1, 2]', 'json', [1, 2]],
  ['', 'json', {}],
  [3, 'json', [3]],
])('the property %j as %s is %j', (value, type, expected) => {
  expect(converted(value, type)).toEqual(
    expected === undefined ? { complaint: expect.any(String) } : { value: expected },
  );
});

test('JSON that a level could not hold is refused', () => {
  expect(readAs('json', '[1e999]')).toEqual({ complaint: expect.stringContaining('too large') });
  expect(readAs('json', '['.repeat(5000) + ']'.repeat(5000))).toEqual({
    complaint: expect.stringContaining('nested'),
  });
});

test('going to any step gives the level as it was then, odd property names included', () => {
  const odd = withEntries(block('odd', [0, 0], [40, 40]), () => [['__proto__', { x: 1 }]]);
  openLevel(levelOf(hut()));
  const texts = [JSON.stringify(now().scene)];
  const recipes: SceneMutation[] = [
    ({ scene }) => scene.objects.push(odd, block('more', [0, 0], [40, 40])),
    ({ scene }) => scene.objects.splice(0, 2),
    ({ scene }) => (scene.hint = 'Aim high'),
    ({ scene }) => (scene.objects = []),
  ];
  for (const recipe of recipes) {
    edit('Edit', recipe);
    texts.push(JSON.stringify(now().scene));
  }
  for (const count of [0, 3, 1, 4, 2, 0, 1]) {
    goToStep(count);
    expect(JSON.stringify(now().scene)).toBe(texts[count]);
  }
  expect(now().scene.objects).toContain(odd);
});
