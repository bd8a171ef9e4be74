import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { artBounds, paintOrder } from '../../../src-renderer/drawing/objects/index.ts';
import { runCommand } from '../../../src-renderer/editor/commands/registry.ts';
import { copyableSelection } from '../../../src-renderer/editor/documents/additions.ts';
import { redo, select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import {
  entriesIn,
  indexLevel,
  onRegionsChanged,
} from '../../../src-renderer/editor/documents/scene-index.ts';
import {
  currentDocument,
  currentSelection,
  isUnsaved,
} from '../../../src-renderer/editor/documents/workspace.ts';
import { changeSelected, nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { selectAll } from '../../../src-renderer/editor/selection/selecting.ts';
import {
  currentHierarchy,
  idsOf,
  movableObjects,
  movableUnits,
} from '../../../src-renderer/editor/selection/selection.ts';
import { gripOf, handlesOf } from '../../../src-renderer/editor/tools/selection-handles.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import {
  align,
  distribute,
  dropDown,
  flip,
  reorder,
  turn,
} from '../../../src-renderer/features/arrange/arrange.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected, groupSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { repeatInRow } from '../../../src-renderer/features/arrange/repeat.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import {
  copySelected,
  cutSelected,
  pasteFromClipboard,
} from '../../../src-renderer/features/clipboard/clipboard.ts';
import { addCorner, reshapableTerrain, stepCorner } from '../../../src-renderer/objects/terrain/corners.ts';
import { boundsOverlap, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { hasFlag } from '../../../src-shared/model/groups.ts';
import { createArea } from '../../../src-shared/model/objects/area.ts';
import { block, ground, hut, levelOf, sling } from '../../support/levels.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import { bytes, clickTwice, drag, groupOf, now, open, stepsDone, walker } from './workbench.ts';

const clipboard = fakeClipboard();

const level = levelOf(
  [
    ground(),
    sling(['red']),
    ...groupOf('hut', hut()),
    block('odd', [503.2, 701.7], [100, 100]),
    block('over', [540, 700], [40, 40], 'ice', { rotation: 30 }),
    walker([900, 1000], 1200),
    createArea('zone', [1100, 900]),
  ],
  { goals: [{ goal: 'destroy', objects: ['hut', 'odd'], count: 2 }] },
);

type Step = () => unknown;

const selecting =
  (step: Step): Step =>
  () =>
    currentSelection().length > 0 && step();
const moving =
  (least: number, step: Step): Step =>
  () =>
    movableUnits().length >= least && step();

function dragHandle(choice: number, to: Vec) {
  const grip = gripOf(movableObjects(), now());
  const handles = grip ? handlesOf(grip) : [];
  if (handles.length > 0) drag(handles[choice % handles.length]!.point, to);
}

function reshaping(step: (corners: Vec[]) => void) {
  select(['ground'].filter((id) => currentHierarchy().byId.has(id)));
  const terrain = reshapableTerrain();
  if (!terrain) return;
  chooseTool('corners');
  stepCorner(1);
  step(terrain.points);
  chooseTool('select');
}

const point = fc.tuple(fc.integer({ min: 400, max: 1800 }), fc.integer({ min: 600, max: 1050 }));
const pick = (choices: number[]) => {
  const ids = idsOf(now().scene.objects);
  select([...new Set(choices.flatMap((choice) => ids[choice % ids.length] ?? []))]);
};

const steps: fc.Arbitrary<Step> = fc.oneof(
  fc.tuple(point, point, fc.boolean()).map(
    ([from, to, alt]) =>
      () =>
        drag(from, to, { alt }),
  ),
  fc.tuple(fc.nat(), point).map(
    ([choice, to]) =>
      () =>
        dragHandle(choice, to),
  ),
  fc.tuple(fc.nat(), point).map(
    ([choice, to]) =>
      () =>
        reshaping((corners) => drag(corners[choice % corners.length]!, to)),
  ),
  point.map((where) => () => clickTwice(where)),
  {
    weight: 3,
    arbitrary: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }).map((choices) => () => pick(choices)),
  },
  {
    weight: 10,
    arbitrary: fc.constantFrom<Step>(
      undo,
      redo,
      selectAll,
      () => pasteFromClipboard('at_pointer'),
      () => reshaping(addCorner),
      () => reshaping(deleteSelected),
      ...[
        copySelected,
        cutSelected,
        duplicateSelected,
        deleteSelected,
        groupSelected,
        ungroupSelected,
        () => runCommand('collectGoal'),
        () => runCommand('removeFromGoals'),
        () => nudge([1, 0]),
        () => reorder('Order', 'forward', 'step'),
        () => reorder('Order', 'backward', 'end'),
        () => changeSelected('Hide', (object) => ({ ...object, hidden: true })),
        () => changeSelected('Lock', (object) => ({ ...object, locked: true })),
        () => repeatInRow(copyableSelection(), { copies: 2, direction: 'up', gap: 5 }),
      ].map(selecting),
      ...[dropDown, () => flip(0), () => flip(1), () => turn(90)].map((step) => moving(1, step)),
      moving(2, () => align(0, 0.5)),
      moving(3, () => distribute(1)),
    ),
  },
);

const sequences = fc.array(steps, { maxLength: 20, size: 'max' });

function start() {
  open(level);
  clipboard.text = '';
  select(['hut', 'odd', 'walker']);
}

test('any commands give a valid file; undone, the original bytes; and redone, the final ones', async () => {
  await fc.assert(
    fc.asyncProperty(sequences, async (sequence) => {
      start();
      const original = bytes();
      for (const step of sequence) await step();
      const [final, count] = [bytes(), stepsDone().length];
      const { value, warnings } = readText(SCENE, final, '');
      expect([value, warnings]).toEqual([now().scene, []]);
      expect(currentSelection().filter((id) => !currentHierarchy().byId.has(id))).toEqual([]);
      for (let i = 0; i < count; i++) undo();
      expect([bytes(), isUnsaved(currentDocument()!)]).toEqual([original, false]);
      for (let i = 0; i < count; i++) redo();
      expect(bytes()).toBe(final);
    }),
  );
});

test('after any command the index finds what a search of every object does, and names each place that changed', async () => {
  const cells = Array.from({ length: 16 }, (_, cell): Bounds => {
    const [x, y] = [300 + (cell % 8) * 200, 650 + Math.floor(cell / 8) * 200];
    return { min: [x, y], max: [x + 200, y + 200] };
  });
  const searched = (cell: Bounds) =>
    paintOrder(now().scene.objects).filter(
      (object) =>
        !hasFlag(currentHierarchy(), object, 'hidden') &&
        boundsOverlap(artBounds(object, boundedShapeOf(object, now()).bounds, now()), cell),
    );
  let changed: Bounds[] = [];
  const stop = onRegionsChanged((regions) => changed.push(...regions));

  await fc.assert(
    fc.asyncProperty(sequences, async (sequence) => {
      start();
      indexLevel(now());
      for (const step of sequence) {
        const before = cells.map(searched);
        changed = [];
        await step();
        const found = cells.map((cell) =>
          entriesIn(now(), cell, ({ hidden }) => !hidden).map(({ object }) => object),
        );
        expect(found.map(idsOf)).toEqual(cells.map(searched).map(idsOf));
        const untouched = (_: unknown, at: number) =>
          !changed.some((region) => boundsOverlap(region, cells[at]!));
        expect(found.filter(untouched)).toEqual(before.filter(untouched));
      }
    }),
    { numRuns: 40 },
  );
  stop();
});
