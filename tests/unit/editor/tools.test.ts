import { beforeEach, describe, expect, test } from 'vitest';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import {
  currentDocument,
  currentSelection,
  isUnsaved,
  selectedObjects,
} from '../../../src-renderer/editor/documents/workspace.ts';
import {
  pointerDown,
  pointerMove,
  pointerUp,
  toolKey,
} from '../../../src-renderer/editor/tools/controller.ts';
import { asShown } from '../../../src-renderer/editor/tools/drag-preview.ts';
import { objectsAt } from '../../../src-renderer/editor/tools/picking.ts';
import { parseNumber } from '../../../src-renderer/ui/parse-number.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { drawnBounds } from '../../../src-shared/model/artwork.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../../src-shared/model/geometry.ts';
import { ASSETS, block, ground, hut, levelOf, prop, sling } from '../../support/levels.ts';
import { at, drag, now, objectOf, open, stepsDone } from './workbench.ts';

const level = levelOf([
  ground(),
  sling(['red']),
  ...hut(),
  block('odd', [503.2, 701.7], [100, 100]),
  block('over', [540, 700], [40, 40]),
]);

beforeEach(() => open(level));

describe('the select tool', () => {
  test('a click, even a shaky one, moves nothing', () => {
    drag([480, 700], [482, 701]);
    expect([currentSelection(), stepsDone()]).toEqual([['odd'], []]);
  });

  test('Alt-click goes beneath', () => {
    drag([540, 700], [540, 700]);
    expect(currentSelection()).toEqual(['over']);
    drag([540, 700], [540, 700], { alt: true });
    expect(currentSelection()).toEqual(['odd']);
  });

  test('artwork beyond a prop’s solid picks it, unless something solid is there', () => {
    const bench = prop('bench', 'bench', [500, 500], { scale: [2, 2] });
    const back: Vec = [500, drawnBounds(bench, viewOfAssets(ASSETS)).min[1] + 1];
    expect(back[1]).toBeLessThan(worldBounds(shapeOf(bench, viewOfAssets(ASSETS))).min[1] - 10);
    open(levelOf([bench]));
    expect(objectsAt(now(), back)).toEqual([bench]);
    const behind = block('behind', back, [10, 10]);
    open(levelOf([behind, bench]));
    expect(objectsAt(now(), back)).toEqual([behind]);
  });

  test('Shift locks the axis, and Ctrl turns snapping off', () => {
    drag([480, 700], [783, 712], { shift: true });
    expect(selectedObjects()).toMatchObject([{ position: [810, 701.7] }]);
    drag([810, 700], [823, 717], { mod: true });
    expect(selectedObjects()).toMatchObject([{ position: [823, 718.7] }]);
  });

  test('a drag from unselected terrain is a marquee, so the ground is not moved by accident', () => {
    drag([1400, 1040], [1800, 800]);
    expect([currentSelection().length, isUnsaved(currentDocument()!)]).toEqual([4, false]);
  });

  test('a drag changes the level only as it is let go, and Escape or a change of level drops it', () => {
    const before = now().scene;
    pointerDown(at([480, 700]));
    pointerMove(at([780, 700], { mod: true }));
    expect(now().scene).toBe(before);
    expect(asShown(objectOf('odd'))).toMatchObject({ position: [803.2, 701.7] });
    toolKey('Escape', false);
    pointerUp(at([780, 700]));
    expect(now().scene).toBe(before);

    pointerDown(at([480, 700]));
    pointerMove(at([780, 700]));
    open(level, 'other.scene');
    pointerUp(at([780, 700]));
    expect(now().scene).toBe(before);
  });

  test('several objects stretch and turn as one', () => {
    select(['post_a', 'post_b', 'roof']);
    drag([1600, 854], [1600, 714]);
    expect(selectedObjects()).toMatchObject([
      { position: [1540, 880], scale: [0.5, 6] },
      {},
      { position: [1600, 740], scale: [4, 1] },
    ]);
    drag([1600, 686], [1900, 860]);
    expect(selectedObjects()[2]).toMatchObject({ position: [1720, 860], rotation: 90 });
  });
});

test('a number field reads both decimal marks, and nothing that is not one number', () => {
  expect(['0.5', '0,5', ' -3 ', '.5', '1e3'].map(parseNumber)).toEqual([0.5, 0.5, -3, 0.5, 1000]);
  expect(['', ' ', '12abc', '1,000.5', '0x10', '1e999', '-'].map(parseNumber)).toEqual(Array(7).fill(null));
});
