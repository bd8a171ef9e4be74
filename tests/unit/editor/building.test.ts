import { beforeEach, describe, expect, test, vi } from 'vitest';
import { settle } from '../../../src-shared/analysis/settle.ts';
import { work } from '../../support/runs.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Material } from '../../../src-shared/model/scene.ts';
import { ASSETS, block, ground, levelOf, pig, prop, sling } from '../../support/levels.ts';
import {
  bytes,
  click,
  clickTwice,
  drag,
  lastNotice,
  now,
  open,
  positionsOf,
  stepsDone,
} from './workbench.ts';
import {
  commandIds,
  commandOf,
  isEnabled,
  runCommand,
} from '../../../src-renderer/editor/commands/registry.ts';
import { currentSelection, selectedObjects } from '../../../src-renderer/editor/documents/workspace.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { useCamera } from '../../../src-renderer/editor/stage/camera.ts';
import { toolKey } from '../../../src-renderer/editor/tools/controller.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import { repeatInRow } from '../../../src-renderer/features/arrange/repeat.ts';
import { libraryGroups } from '../../../src-renderer/features/library/entries.ts';
import { settleLevel, settleSelection } from '../../../src-renderer/features/settle/settle.ts';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { copyableSelection } from '../../../src-renderer/editor/documents/additions.ts';
import { inTurn } from '../../../src-renderer/editor/host/write-queue.ts';

vi.mock('../../../src-renderer/editor/workers/pool.ts', async () => ({
  pool: (await import('../../support/runs.ts')).work.pool,
}));

// Snapping reaches so many pixels. At this zoom a level fits the window.
beforeEach(() => useCamera.setState({ offset: [0, 0], zoom: 0.35, viewport: [900, 700] }));

/** Each key goes to the tool, or else runs the command that has it. */
async function press(...keys: string[]) {
  for (const key of keys) {
    if (toolKey(key, false)) continue;
    const id = commandIds().find((each) => commandOf(each).keys?.includes(key) && isEnabled(each));
    if (!id) throw new Error(`${key} does nothing here.`);
    runCommand(id);
    await inTurn(async () => {});
  }
}

function takeFromLibrary(label: string, material: Material = 'wood') {
  const entries = libraryGroups(ASSETS, [], material).flatMap((group) => group.entries);
  chooseTool('place', entries.find((entry) => entry.label === label)!.placing);
}

function place(label: string, point: Vec) {
  takeFromLibrary(label);
  click(point);
}

const positions = () =>
  now().scene.objects.flatMap((object) => ('position' in object ? [object.position] : []));

test('a designer builds a three-storey castle that stands', async () => {
  open(levelOf([ground()]));
  place('Post', [1400, 700]);
  await press('End');
  drag([1400, 940], [1540, 943], { alt: true });
  place('Plank', [1472, 866]);
  place('Small pig', [1470, 975]);
  drag([1250, 750], [1700, 990]);
  await press('Mod+G');
  repeatInRow(copyableSelection(), { copies: 2, direction: 'up', gap: 0 });
  expect(selectedObjects()).toMatchObject([{ type: 'group' }, { type: 'group' }]);
  place('Roof', [1470, 300]);
  await press('End');
  const storey = (up: number) => [
    [1400, 940 - up],
    [1540, 940 - up],
    [1470, 870 - up],
    [1470, 980 - up],
  ];
  expect(positions()).toEqual([...[0, 140, 280].flatMap(storey), [1470, 550]]);
  expect(await settle(now(), work)).toMatchObject({ atRest: true, moved: [] });

  clickTwice([1400, 800]);
  expect(selectedObjects()).toMatchObject([{ position: [1400, 800] }]);
  click([1400, 940]);
  expect(selectedObjects()).toMatchObject([{ type: 'group' }]);
  await press('Mod+Shift+G');
  expect(currentSelection()).toHaveLength(4);
  click([1400, 660], { mod: true });
  expect(selectedObjects()).toMatchObject([{ position: [1400, 660] }]);
});

test('align, distribute, flip, turn and draw order pass over what is hidden', async () => {
  open(
    levelOf([
      ground(),
      block('a', [200, 300], [120, 100]),
      block('b', [400, 500], [100, 100]),
      prop('c', 'wedge', [1000, 400], { scale: [2.5, 2.5] }),
      block('unseen', [700, 800], [100, 100], 'stone', { hidden: true }),
    ]),
  );
  drag([50, 150], [1200, 900]);
  runCommand('alignBottom');
  runCommand('distributeAcross');
  click([1020, 530]);
  await press('X', 'Y', 'Z', 'Mod+{');
  expect(now().scene.objects[0]).toMatchObject({ stage_object_id: 'c', scale: [-2.5, -2.5], rotation: 90 });
  expect(positionsOf('a', 'b', 'c', 'unseen')).toEqual([
    [200, 500],
    [605, 500],
    [1000, 500],
    [700, 800],
  ]);
});

describe('selecting and moving', () => {
  beforeEach(() =>
    open(
      levelOf([
        ground(),
        sling(['red']),
        block('crate', [1000, 900], [200, 200]),
        block('odd', [1503.2, 701.7], [100, 100]),
        pig('pig', [1900, 960], 'large'),
      ]),
    ),
  );

  test('by click, Shift-click, marquee and Ctrl+A', async () => {
    click([1000, 900]);
    expect(currentSelection()).toEqual(['crate']);
    click([1900, 960], { shift: true });
    expect(currentSelection()).toEqual(['crate', 'pig']);
    click([700, 300]);
    expect(currentSelection()).toEqual([]);
    drag([800, 500], [2000, 1040]);
    expect(currentSelection()).toEqual(['crate', 'odd', 'pig']);
    await press('Mod+A');
    expect([currentSelection().length, stepsDone()]).toEqual([5, []]);
  });

  test('a drag snaps, and is one undo step', async () => {
    drag([1503, 702], [1007, 742]);
    expect(positionsOf('odd')).toEqual([[1000, 750]]);
    await press('Mod+Z');
    expect([positionsOf('odd'), stepsDone()]).toEqual([[[1503.2, 701.7]], []]);
    await press('Mod+Shift+Z');
    expect(positionsOf('odd')).toEqual([[1000, 750]]);
  });

  test('duplicate, nudge and delete', async () => {
    click([1000, 900]);
    await press('Mod+D');
    nudge([0, -10]);
    nudge([1, 0]);
    drag([1900, 960], [2100, 960], { alt: true });
    click([1503, 702]);
    await press('Delete');
    expect(positions()).toEqual([
      [300, 860],
      [1000, 900],
      [1900, 960],
      [1221, 890],
      [2100, 960],
    ]);
  });
});

describe('terrain', () => {
  const outlines = () => now().scene.objects.map((object) => 'points' in object && object.points);

  test('is drawn by corners and as a rectangle; a crossed outline is refused', async () => {
    open(levelOf([]));
    await press('T');
    for (const corner of [
      [400, 400],
      [800, 600],
      [800, 400],
      [400, 600],
    ] as Vec[])
      click(corner);
    await press('Enter');
    expect(lastNotice()).toContain('crosses itself');
    await press('Backspace');
    click([400, 400]);
    await press('T');
    drag([1200, 500], [1600, 600]);
    expect(outlines()).toEqual([
      [
        [400, 400],
        [800, 600],
        [800, 400],
      ],
      [
        [1200, 500],
        [1600, 500],
        [1600, 600],
        [1200, 600],
      ],
    ]);
  });

  test('has its corners moved, added and deleted, but not dragged across an edge', async () => {
    open(
      levelOf([
        createTerrain('isle', [
          [1400, 400],
          [1800, 400],
          [1800, 600],
          [1400, 600],
        ]),
      ]),
    );
    clickTwice([1600, 500]);
    drag([1800, 400], [2000, 403]);
    drag([1600, 600], [1600, 800]);
    click([1400, 600], { alt: true });
    await press(']');
    nudge([0, -10]);
    await press('A');
    nudge([0, 1]);
    await press('[', '[', 'Delete');
    expect(outlines()).toEqual([
      [
        [2000, 390],
        [1900, 496],
        [1800, 600],
        [1600, 800],
      ],
    ]);

    const [before, steps] = [bytes(), stepsDone()];
    drag([1800, 600], [1650, 450]);
    expect(lastNotice()).toContain('The terrain is unchanged, because that outline crosses itself.');
    expect([bytes(), stepsDone()]).toEqual([before, steps]);
  });
});

test('Shift places several blocks in the chosen material, and a second slingshot moves the first', () => {
  open(levelOf([ground(), sling(['hal'])]));
  takeFromLibrary('Box', 'ice');
  click([1000, 975], { shift: true });
  click([1000, 935]);
  place('Slingshot', [500, 915]);
  expect(now().scene.objects.slice(1)).toMatchObject([
    { type: 'slingshot', birds: ['hal'], position: [504, 860] },
    { material: 'ice', position: [1000, 980] },
    { material: 'ice', position: [1000, 940] },
  ]);
});

describe('Settle', () => {
  beforeEach(() =>
    open(
      levelOf([ground(), block('left', [1000, 500], [100, 100]), block('right', [1400, 500], [100, 100])]),
    ),
  );

  test('is one undo step, and changes nothing the second time', async () => {
    const hanging = bytes();
    await settleLevel();
    const settled = bytes();
    expect(positions()).toEqual([1000, 1400].map((x) => [expect.closeTo(x, 0), expect.closeTo(950, 0)]));
    await settleLevel();
    expect([bytes(), stepsDone()]).toEqual([settled, ['Settle']]);
    await press('Mod+Z');
    expect(bytes()).toBe(hanging);
  });

  test('moves the selection alone', async () => {
    select(['left']);
    await settleSelection();
    expect(positions()).toEqual([
      [expect.closeTo(1000, 0), expect.closeTo(950, 0)],
      [1400, 500],
    ]);
    expect(stepsDone()).toEqual(['Settle the selection']);
  });
});
