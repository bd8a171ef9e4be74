import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import {
  deleteSelected,
  duplicateSelected,
  nudge,
  selectAll,
} from '../../../src-renderer/actions/objects.ts';
import { redo, select, undo } from '../../../src-renderer/state/edits.ts';
import {
  currentDocument,
  currentSelection,
  isUnsaved,
  selectedObjects,
  addDocument,
  useWorkspace,
} from '../../../src-renderer/state/workspace.ts';
import { dragToResize, dragToRotate } from '../../../src-renderer/tools/drags.ts';
import { selectTool } from '../../../src-renderer/tools/select-tool.ts';
import type { Gesture, Pointer } from '../../../src-renderer/tools/tool.ts';
import { parseNumber } from '../../../src-renderer/ui/parse-number.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { ASSETS, block, ground, hut, levelOf, sling } from '../../support/levels.ts';

const level = levelOf([
  ground(),
  sling(['red']),
  ...hut(),
  block('odd', [503.2, 701.7], [100, 100]),
  block('over', [540, 700], [40, 40]),
]);

function open() {
  useWorkspace.setState({
    project: {
      root: '',
      name: '',
      episodes: [],
      library: ASSETS,
      tuning: {},
      tuningError: null,
      lastLevel: null,
      warnings: [],
    },
  });
  addDocument('a.scene', { scene: level.scene, assets: {}, revision: '', warnings: [] });
  useWorkspace.setState({ currentFile: 'a.scene' });
}

const at = (world: Vec, keys: Partial<Pointer> = {}): Pointer => ({
  world,
  screen: world,
  shift: false,
  alt: false,
  mod: false,
  ...keys,
});

function finish(gesture: Gesture | null, to: Pointer) {
  gesture?.move(to);
  gesture?.end?.(to);
}

const drag = (from: Vec, to: Vec, keys: Partial<Pointer> = {}) =>
  finish(selectTool.press(at(from, keys)), at(to, keys));
const now = () => ({ ...level, scene: currentDocument()!.scene });
const bytes = () => canonicalText(SCENE, now().scene);

beforeEach(open);

describe('the select tool', () => {
  test('a click, even a shaky one, moves nothing', () => {
    drag([480, 700], [482, 701]);
    expect([currentSelection(), currentDocument()!.past]).toEqual([['odd'], []]);
  });

  test('Alt-click goes beneath', () => {
    drag([540, 700], [540, 700]);
    expect(currentSelection()).toEqual(['over']);
    drag([540, 700], [540, 700], { alt: true });
    expect(currentSelection()).toEqual(['odd']);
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

  test('several objects stretch and turn as one', () => {
    select(['post_a', 'post_b', 'roof']);
    finish(dragToResize(now(), selectedObjects(), [0, -1], at([1600, 860])), at([1600, 720]));
    expect(selectedObjects()).toMatchObject([
      { position: [1540, 880], scale: [0.5, 6] },
      {},
      { position: [1600, 740], scale: [4, 1] },
    ]);
    finish(dragToRotate(now(), selectedObjects(), at([1600, 600])), at([1900, 860]));
    expect(selectedObjects()[2]).toMatchObject({ position: [1720, 860], rotation: 90 });
  });
});

test('any edits give a valid file; undone, the original bytes; and redone, the final ones', () => {
  const point = fc.tuple(fc.integer({ min: 400, max: 1800 }), fc.integer({ min: 600, max: 1050 }));
  const reshape = (start: (press: Pointer) => Gesture, from: Vec, to: Vec) =>
    selectedObjects().length > 0 && finish(start(at(from)), at(to));
  const actions = fc.oneof(
    fc.tuple(point, point, fc.boolean()).map(
      ([from, to, alt]) =>
        () =>
          drag(from, to, { alt }),
    ),
    fc.tuple(point, point).map(
      ([from, to]) =>
        () =>
          reshape((press) => dragToResize(now(), selectedObjects(), [1, -1], press), from, to),
    ),
    fc.tuple(point, point).map(
      ([from, to]) =>
        () =>
          reshape((press) => dragToRotate(now(), selectedObjects(), press), from, to),
    ),
    fc.constantFrom(selectAll, duplicateSelected, deleteSelected, undo, () => nudge([1, 0])),
  );
  fc.assert(
    fc.property(fc.array(actions, { maxLength: 14, size: 'max' }), (steps) => {
      open();
      const original = bytes();
      for (const step of steps) step();
      const [final, count] = [bytes(), currentDocument()!.past.length];
      expect(readText(SCENE, final, '').value).toEqual(now().scene);
      for (let i = 0; i < count; i++) undo();
      expect([bytes(), isUnsaved(currentDocument()!)]).toEqual([original, false]);
      for (let i = 0; i < count; i++) redo();
      expect(bytes()).toBe(final);
    }),
  );
});

test('a number field reads both decimal marks, and nothing that is not one number', () => {
  expect(['0.5', '0,5', ' -3 ', '.5', '1e3'].map(parseNumber)).toEqual([0.5, 0.5, -3, 0.5, 1000]);
  expect(['', ' ', '12abc', '1,000.5', '0x10', '1e999', '-'].map(parseNumber)).toEqual(Array(7).fill(null));
});
