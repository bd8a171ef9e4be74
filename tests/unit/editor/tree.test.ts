import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canMoveTo, movedTo, placeBeside } from '../../../src-renderer/features/tree/tree-moves.ts';
import {
  branchesOf,
  matchesOf,
  parentIn,
  rowsOf,
  steadyOutline,
} from '../../../src-renderer/features/tree/tree-rows.ts';
import { hierarchyOf, withParent } from '../../../src-shared/model/groups.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { ASSETS, block } from '../../support/levels.ts';

const box = (id: string, parent?: string) => withParent(block(id, [0, 0], [40, 40]), parent);
const group = (id: string, parent?: string) => withParent({ type: 'group', stage_object_id: id }, parent);
const idsOf = (objects: SceneObject[]) => objects.map((object) => object.stage_object_id);
const outline = (objects: SceneObject[], matches: Set<string> | null = null) =>
  rowsOf(objects, new Set(matches ? [] : idsOf(objects)), matches).map(
    ({ id, depth }) => '.'.repeat(depth) + id,
  );

const NESTED = [box('a', 'G'), box('b'), group('G'), box('c', 'H'), group('H', 'G'), box('d')];

/** With members scattered, and parents that are missing, are no groups or make loops. */
const anyObjects = fc
  .array(fc.tuple(fc.boolean(), fc.option(fc.nat(9), { freq: 3 })), { minLength: 2, maxLength: 10 })
  .map((specs) =>
    specs.map(([isGroup, parent], i) =>
      (isGroup ? group : box)(`o${i}`, parent === null ? undefined : `o${parent}`),
    ),
  );

test('rows are front first, with a group where its foremost member is', () => {
  expect(outline(NESTED)).toEqual(['d', 'G', '.H', '..c', '.a', 'b']);
  expect(rowsOf(NESTED, new Set(), null).map(({ id }) => id)).toEqual(['d', 'G', 'b']);
});

test('every object has one row, whatever its parent says', () => {
  fc.assert(
    fc.property(anyObjects, (objects) => {
      expect(
        outline(objects)
          .map((row) => row.replaceAll('.', ''))
          .sort(),
      ).toEqual(idsOf(objects).sort());
    }),
  );
});

test('groups nested 20,000 deep are listed', () => {
  const chain = Array.from({ length: 20_000 }, (_, i) => group(`g${i}`, `g${i - 1}`));
  expect(rowsOf(chain, new Set(idsOf(chain)), null).at(-1)).toMatchObject({ id: 'g19999', depth: 19_999 });
});

test('a search needs every word, and shows the groups around each match', () => {
  const objects = NESTED.with(3, block('c', [0, 0], [40, 40], 'ice', { name: 'Lid', parent: 'H' }));
  expect(outline(objects, matchesOf(objects, { assets: ASSETS, tuning: {} }, 'ICE lid box'))).toEqual([
    'G',
    '.H',
    '..c',
  ]);
  expect(matchesOf(objects, { assets: ASSETS, tuning: {} }, 'lid wood').size).toBe(0);
});

test('a moved row lands at the place asked for, and no object but an emptied group is lost', () => {
  const sides = fc.constantFrom('above' as const, 'below' as const, 'inside' as const);
  fc.assert(
    fc.property(anyObjects, fc.nat(), fc.nat(), sides, (objects, from, to, side) => {
      const [id, target] = [from, to].map((at) => objects[at % objects.length]!.stage_object_id) as [
        string,
        string,
      ];
      fc.pre(side !== 'inside' || hierarchyOf(objects).byId.get(target)!.type === 'group');
      const moved = movedTo(objects, [id], { side, id: target });
      if (!canMoveTo(objects, [id], { side, id: target })) {
        expect(moved).toBe(objects);
        return;
      }
      const others = (list: SceneObject[]) => idsOf(list.filter(({ type }) => type !== 'group')).sort();
      expect(others(moved)).toEqual(others(objects));
      const parent = parentIn(hierarchyOf(moved), id);
      expect(parent).toBe(side === 'inside' ? target : parentIn(hierarchyOf(objects), target));
      const siblings = idsOf(branchesOf(moved).get(parent)!);
      if (side === 'inside') expect(siblings[0]).toBe(id);
      else if (siblings.includes(target))
        expect(siblings.indexOf(id) - siblings.indexOf(target)).toBe(side === 'above' ? -1 : 1);
    }),
    { numRuns: 1000 },
  );
});

test('the keys step a row up, down, in and out, and taking the last member out removes the group', () => {
  const step = (id: string, direction: Parameters<typeof placeBeside>[3]) => {
    const place = placeBeside(NESTED, [id], id, direction);
    return place && outline(movedTo(NESTED, [id], place));
  };
  expect(step('d', 'up')).toBeNull();
  expect(step('d', 'down')).toEqual(['G', '.H', '..c', '.a', 'd', 'b']);
  expect(step('b', 'in')).toEqual(['d', 'G', '.b', '.H', '..c', '.a']);
  expect(step('c', 'out')).toEqual(['d', 'G', '.c', '.a', 'b']);
});

test('the outline stays the same list while objects only move', () => {
  const outlineOf = steadyOutline();
  outlineOf(NESTED);
  expect(outlineOf(NESTED.with(1, block('b', [500, 500], [80, 80])))).toBe(NESTED);
  const renamed = NESTED.with(1, block('b', [0, 0], [40, 40], 'wood', { name: 'Lid' }));
  expect(outlineOf(renamed)).toBe(renamed);
});
