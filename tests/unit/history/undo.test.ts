import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { editLevels, select } from '../../../src-renderer/editor/documents/edits.ts';
import { endStep, useHistory } from '../../../src-renderer/editor/documents/history.ts';
import { currentProject } from '../../../src-renderer/editor/documents/workspace.ts';
import { useCamera } from '../../../src-renderer/editor/stage/camera.ts';
import { toolKey } from '../../../src-renderer/editor/tools/controller.ts';
import { chooseTool, useFeedback } from '../../../src-renderer/editor/tools/tool-state.ts';
import { showLevel } from '../../../src-renderer/features/levels/levels.ts';
import { relink } from '../../../src-renderer/features/library/relink.tsx';
import { pressAt } from '../../../src-renderer/features/prop-editor/gestures.ts';
import { editProp } from '../../../src-renderer/features/prop-editor/open.tsx';
import { showTab, toggleDrawing } from '../../../src-renderer/features/prop-editor/operations.ts';
import { closePropEditor, saveProp } from '../../../src-renderer/features/prop-editor/saving.ts';
import * as propEditor from '../../../src-renderer/features/prop-editor/store.ts';
import { saveAll } from '../../../src-renderer/features/saving/saving.ts';
import { unsavedNames } from '../../../src-renderer/features/saving/unsaved.ts';
import { useNotices } from '../../../src-renderer/ui/notices.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { contentsOf, jsonOf, put } from '../../support/files.ts';
import { at, click, lastNotice, now, stepsDone } from '../editor/workbench.ts';
import { answer } from './dialogs.ts';
import {
  A,
  B,
  C,
  cool,
  cooldown,
  hint,
  launch,
  materials,
  redo,
  saveStoolAs,
  STOOL,
  undo,
} from './live-editor.ts';

const TRIANGLE: Vec[] = [
  [0, 0],
  [60, 0],
  [0, 60],
];

let root: string;
beforeEach(async () => void (root = await launch()));

describe('an outline in the Prop Editor', () => {
  const state = propEditor.usePropEditor.getState;
  async function draw(corners: Vec[]) {
    await editProp(STOOL);
    toggleDrawing();
    for (const corner of corners) pressAt(at(corner), 1);
  }

  test('is unsaved, and Save keeps it', async () => {
    await draw(TRIANGLE);
    expect(unsavedNames()).toEqual(['Stool']);
    await saveProp();
    expect(jsonOf(join(root, 'props/stool.prop')).shape).toEqual({ type: 'polygon', points: TRIANGLE });
    expect([unsavedNames(), stepsDone()]).toEqual([[], ['Edit the prop “Stool”']]);
  });

  test('is kept by a change of tab', async () => {
    await draw(TRIANGLE);
    showTab('spots');
    expect(state()).toMatchObject({
      tab: 'spots',
      drawing: null,
      draft: { collision: { shape: { points: TRIANGLE } } },
    });
  });

  test.each<[string, Vec[]]>([
    ['three corners', TRIANGLE.slice(0, 2)],
    [
      'crosses itself',
      [
        [0, 0],
        [60, 60],
        [60, 0],
        [0, 40],
      ],
    ],
  ])('that will not do stays, and says “%s”', async (fault, corners) => {
    await draw(corners);
    showTab('artwork');
    expect(await saveProp()).toBe(false);
    expect(state()).toMatchObject({
      tab: 'collision',
      drawing: corners,
      complaint: expect.stringContaining(fault),
    });
  });

  test('is undone corner by corner, never into the level, and a discarded prop leaves the history as it was', async () => {
    hint('one');
    hint('two');
    await undo();
    await draw(TRIANGLE);
    propEditor.undo();
    expect(state().drawing).toEqual(TRIANGLE.slice(0, 2));
    for (let count = 0; count < 5; count++) propEditor.undo();
    propEditor.redo();
    expect([state().drawing, now().scene.hint]).toEqual([[TRIANGLE[0]], 'one']);
    answer('discard');
    await closePropEditor();
    await redo();
    expect([now().scene.hint, stepsDone().length]).toEqual(['two', 2]);
  });
});

describe('edits from one control', () => {
  test.each([
    ['a save', saveAll],
    ['the end of the input', async () => endStep()],
    ['an undo and a redo', () => undo().then(() => redo())],
  ])('are one step, until %s', async (_, between) => {
    for (const text of ['x', 'first']) hint(text, 'hint');
    await between();
    for (const text of ['y', 'second']) hint(text, 'hint');
    await undo();
    expect([now().scene.hint, stepsDone().length]).toEqual(['first', 1]);
  });

  test('do not join across levels, or across the save of a recipe', async () => {
    hint('in a', 'hint');
    await showLevel(B);
    hint('in b', 'hint');
    cool(1);
    await saveAll();
    cool(2);
    await undo();
    expect([cooldown(), stepsDone().length]).toEqual([1, 3]);
  });
});

test('undo while drawing terrain takes back the last corner, and the finished terrain is one step', async () => {
  hint('kept');
  chooseTool('terrain');
  const corners: Vec[] = [
    [200, 200],
    [400, 200],
    [400, 400],
    [200, 400],
  ];
  for (const corner of corners) click(corner);
  await undo(2);
  await redo();
  expect([useFeedback.getState().corners, now().scene.hint]).toEqual([corners.slice(0, 3), 'kept']);
  toolKey('Enter', false);
  expect([stepsDone(), useHistory.getState().future]).toEqual([['Change hint', 'Draw terrain'], []]);
});

describe('one step spans many levels', () => {
  test('Relink', async () => {
    answer(new Map([['res://gone.prop', STOOL]]));
    await relink();
    expect([unsavedNames(), stepsDone()]).toEqual([['a', 'b', 'c'], ['Relink']]);
    await undo();
    expect([unsavedNames(), lastNotice()]).toEqual([[], 'Undone: Relink in 3 levels.']);
  });

  test('saving a prop: its file and its placements', async () => {
    const before = contentsOf(root);
    await saveStoolAs('ice');
    expect([materials(), stepsDone().length]).toEqual([['ice', 'ice', 'ice'], 1]);
    await undo();
    expect([contentsOf(root), unsavedNames(), currentProject().library[STOOL]!.material]).toEqual([
      before,
      [],
      'wood',
    ]);
    await redo();
    expect([materials(), currentProject().library[STOOL]!.material]).toEqual([['ice', 'ice', 'ice'], 'ice']);
  });

  test('none is changed if one cannot be opened', async () => {
    put(join(root, C), '{');
    await expect(editLevels([A, B, C], 'Hint', ({ scene }) => (scene.hint = 'x'))).rejects.toThrow(C);
    expect([unsavedNames(), stepsDone()]).toEqual([[], []]);
  });
});

test('an undo shows another level, says what it did out of view, and is silent in view', async () => {
  cool(9);
  hint('in a');
  await showLevel(B);
  select(['stool']);
  hint('far');
  hint('near');
  await undo();
  expect(lastNotice()).toBeUndefined();
  useCamera.setState({ viewport: [100, 100] });
  await undo();
  expect(lastNotice()).toBe('Undone: Change hint in “b”.');
  await undo();
  expect([now().scene.name, lastNotice()]).toEqual(['a', 'Undone: Change hint in “a”.']);
  await undo();
  expect(useNotices.getState().notices.map(({ text }) => text)).toEqual(['Undone: Edit the recipe “hit”.']);
});
