import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { currentSelection, selectedObjects } from '../../../src-renderer/editor/documents/workspace.ts';
import { idsOf, selectedWithMembers } from '../../../src-renderer/editor/selection/selection.ts';
import { pointerMove } from '../../../src-renderer/editor/tools/controller.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import { boundsOfAll } from '../../../src-renderer/editor/tools/transform.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { repeatInRow, type Row } from '../../../src-renderer/features/arrange/repeat.ts';
import { copySelected, pasteFromClipboard } from '../../../src-renderer/features/clipboard/clipboard.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { ASSETS, block, ground, hut, levelOf } from '../../support/levels.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { at, click, drag, groupOf, lastNotice, now, open, positionsOf, stepsDone } from './workbench.ts';

fakeClipboard();

/** In a world of 2400 by 1080. */
function chooseBox(position: Vec, size: Vec = [100, 100]) {
  open(levelOf([block('a', position, size)]));
  select(['a']);
}
const copies = () => positionsOf(...currentSelection());

describe('copies stay inside the world', () => {
  test('Duplicate turns back at the edge, and never covers an earlier copy', () => {
    chooseBox([2200, 950]);
    for (let count = 0; count < 3; count++) duplicateSelected();
    expect(positionsOf(...idsOf(now().scene.objects))).toEqual([2200, 2320, 2080, 1960].map((x) => [x, 950]));
  });

  test('what has no room beside it is duplicated on top', () => {
    open(levelOf([ground()]));
    select(['ground']);
    duplicateSelected();
    expect(boundsOfAll(selectedObjects(), viewOfAssets(ASSETS))).toEqual({
      min: [0, 920],
      max: [2400, 1000],
    });
  });

  test('wherever the original is', () => {
    const [place, width] = [fc.integer({ min: -3000, max: 6000 }), fc.integer({ min: 4, max: 2400 })];
    fc.assert(
      fc.property(place, fc.constantFrom(-500, 500, 3000), width, (x, y, wide) => {
        chooseBox([x, y], [wide, 40]);
        duplicateSelected();
        const { min, max } = boundsOfAll(selectedObjects(), viewOfAssets(ASSETS));
        expect(now().scene.objects).toHaveLength(2);
        expect(Math.max(-min[0], max[0] - 2400, max[1] - 1080)).toBeLessThan(0.01);
      }),
    );
  });

  test('Alt-drag stops at the edge, and a plain drag does not', () => {
    chooseBox([2200, 500]);
    drag([2200, 500], [2700, 1500], { alt: true });
    expect(copies()).toEqual([[2350, 1030]]);
    drag([2200, 500], [2700, 500]);
    expect(positionsOf('a')).toEqual([[2700, 500]]);
  });

  test('Paste stops at the edge', async () => {
    chooseBox([500, 500]);
    await copySelected();
    pointerMove(at([-300, 2000]));
    await pasteFromClipboard('at_pointer');
    expect(copies()).toEqual([[50, 1030]]);
  });

  test('Paste in place moves only what a smaller world would leave outside', async () => {
    chooseBox([2390, 500]);
    await copySelected();
    await pasteFromClipboard('in_place');
    expect([copies(), lastNotice()]).toEqual([[[2390, 500]], undefined]);
    open(levelOf([], { size: [1000, 1080] }));
    await pasteFromClipboard('in_place');
    expect([copies(), lastNotice()]).toEqual([[[950, 500]], expect.stringContaining('smaller')]);
  });

  test.each<[Row['direction'], number]>([
    ['right', 2],
    ['left', 21],
    ['down', 0],
    ['up', 30],
  ])('Repeat %s makes %i of 30 copies', (direction, count) => {
    chooseBox([2150, 950]);
    repeatInRow(selectedObjects(), { copies: 30, direction, gap: 0 });
    expect([now().scene.objects.length - 1, stepsDone().length]).toEqual([count, Math.sign(count)]);
  });
});

test.each<[string, SceneObject[], number]>([
  ['loose pieces', hut(), 1],
  ['one group', groupOf('old', hut(), { name: 'Old' }), 1],
  ['a group and a loose piece', [...groupOf('old', hut()), block('b', [1800, 980], [40, 40])], 2],
])('a structure of %s is stamped as one group with its name', (_kind, objects, groups) => {
  open(levelOf([]));
  chooseTool('place', { key: 'sty', name: 'Sty', rules: [], objects });
  click([700, 500]);
  expect(selectedObjects()).toMatchObject([{ type: 'group', name: 'Sty' }]);
  expect(selectedWithMembers()).toEqual(now().scene.objects);
  expect(now().scene.objects.filter(({ type }) => type === 'group')).toHaveLength(groups);
  undo();
  expect(now().scene.objects).toEqual([]);
});
