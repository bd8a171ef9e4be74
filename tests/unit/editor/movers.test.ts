import { beforeEach, describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { commandOf, isEnabled } from '../../../src-renderer/editor/commands/registry.ts';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { selectedObjects } from '../../../src-renderer/editor/documents/workspace.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { currentAnimation } from '../../../src-renderer/editor/stage/paint-world.ts';
import { objectHandles } from '../../../src-renderer/editor/tools/object-handles.ts';
import { useEditor } from '../../../src-renderer/editor/tools/tool-state.ts';
import { flip } from '../../../src-renderer/features/arrange/arrange.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { changeWinds, floatingText, setZoneKind, windOf } from '../../../src-renderer/objects/area/zones.ts';
import { previewedPose } from '../../../src-renderer/objects/prop/motion-preview.ts';
import { changePaths, removePaths, setSpin, stopsOf } from '../../../src-renderer/objects/prop/paths.ts';
import { roundText } from '../../../src-renderer/objects/prop/round-text.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Area, Prop } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING, resolveTuning } from '../../../src-shared/model/tuning.ts';
import { area } from '../../support/behaviours.ts';
import { block, ground, levelOf, motion } from '../../support/levels.ts';
import { simulate } from '../../support/runs.ts';
import { bytes, click, clickTwice, drag, now, objectOf, open, stepsDone } from './workbench.ts';

const deck = () => objectOf('deck') as Prop;
const points = () => deck().path?.points;
const pin = (number: number) => objectHandles(now()).find(({ look }) => look.text === String(number))!.point;
const fileWarnings = () => readText(SCENE, bytes(), 'a.scene').warnings;

function clickPath(...stops: Vec[]) {
  commandOf('pathTool').run();
  for (const stop of stops) click(stop);
  commandOf('selectTool').run();
}

beforeEach(() => {
  const ledge = block('ledge', [900, 403], [200, 40], 'stone', motion('fixed'));
  open(
    levelOf([ground(), ledge, block('deck', [603, 900], [200, 20]), area('air', [1800, 500], [400, 200])]),
  );
  select(['deck']);
});

describe('clicking a path', () => {
  test('makes the prop kinematic in the same step', () => {
    const before = bytes();
    clickPath([603, 600]);
    expect(deck()).toMatchObject({ roles: { motion: 'kinematic' }, path: { points: [[0, -300]] } });
    undo();
    expect(bytes()).toBe(before);
  });

  test('lines a stop up with the last, and the prop with a ledge, unless Ctrl is held', () => {
    commandOf('pathTool').run();
    click([609, 396]);
    click([1205, 404], { mod: true });
    click([1290, 702], { shift: true });
    expect(stopsOf(deck()).slice(1)).toEqual([
      [603, 393],
      [1205, 404],
      [1205, 700],
    ]);
  });

  test('ends with a double click, or with a click on the prop that closes a loop', () => {
    commandOf('pathTool').run();
    clickTwice([603, 600]);
    expect([points()!.length, useEditor.getState().tool]).toEqual([1, 'select']);
    commandOf('pathTool').run();
    click([1303, 600]);
    click([605, 903]);
    expect([points()!.length, deck().path!.mode, useEditor.getState().tool]).toEqual([2, 'loop', 'select']);
  });

  test('ends when the prop is no longer selected', () => {
    commandOf('pathTool').run();
    select(['air']);
    expect([useEditor.getState().tool, isEnabled('pathTool')]).toEqual(['select', false]);
  });
});

describe('a stop', () => {
  beforeEach(() => clickPath([603, 600], [1400, 600]));

  test('is dragged by its pin, and one is inserted from the middle of a stretch', () => {
    const [x, y] = pin(3);
    drag([x, y], [x + 97, y + 4]);
    drag([603, 750], [300, 750]);
    expect(stopsOf(deck()).slice(1)).toEqual([
      [300, 750],
      [603, 600],
      [1500, 600],
    ]);
    expect(stepsDone().slice(2)).toEqual(['Move stop', 'Add stop']);
  });

  test('takes the arrow keys and Delete once it is clicked, and gives them back after a click elsewhere', () => {
    click(pin(2));
    nudge([0, -10]);
    expect(points()![0]).toEqual([0, -310]);
    deleteSelected();
    expect(points()).toEqual([[797, -300]]);
    click([540, 900]);
    deleteSelected();
    expect(deck()).toBeUndefined();
  });

  test('goes with an Alt-click, and the path goes with the last', () => {
    click(pin(3), { alt: true });
    click(pin(2), { alt: true });
    expect([deck().path, fileWarnings()]).toEqual([undefined, []]);
  });

  test('follows a move, a flip and a copy', () => {
    drag([540, 900], [640, 900], { mod: true });
    flip(0);
    expect(stopsOf(deck())).toEqual([
      [703, 900],
      [703, 600],
      [-94, 600],
    ]);
    duplicateSelected();
    expect(selectedObjects()[0]).not.toBe(deck());
    expect(selectedObjects()).toMatchObject([{ path: deck().path }]);
  });
});

test('a spin makes the prop kinematic, and can start off with no path and no warning', () => {
  setSpin(90);
  expect([deck().roles.motion, stepsDone()]).toEqual(['kinematic', ['Spin']]);
  changePaths('Starts off', { starts_off: true });
  removePaths();
  expect(fileWarnings()).toEqual([]);
  expect(simulate(now(), 0.5).body('deck').rotation).toBe(0);
  setSpin(0);
  expect(bytes()).toContain('"version": "1.4"');
});

test('the time of a round counts both ways and the pauses', () => {
  clickPath([603, 600]);
  changePaths('Path', { speed: 100, pause: 0.5 });
  expect(roundText(deck())).toBe('A round takes 7 s.');
  changePaths('Path', { mode: 'once' });
  setSpin(-45);
  expect(roundText(deck())).toBe('It arrives after 3 s. A full turn takes 8 s.');
});

describe('the preview', () => {
  beforeEach(() => {
    clickPath([603, 600]);
    changePaths('Path', { ease: true, mode: 'once' });
    commandOf('previewMotion').run();
  });

  test('shows what a run does, changes nothing, and ends after a path that is travelled once', () => {
    const [before, steps] = [bytes(), stepsDone()];
    currentAnimation()!.advance!(1);
    expect(previewedPose(now(), deck())!.position[1]).toBeCloseTo(
      simulate(now(), 1).body('deck').position[1],
      2,
    );
    currentAnimation()!.advance!(3);
    expect([currentAnimation(), bytes(), stepsDone()]).toEqual([undefined, before, steps]);
  });

  test('goes on while a setting changes, and ends with a drag', () => {
    changePaths('Path', { speed: 50 });
    expect(currentAnimation()).toBeDefined();
    drag([540, 900], [640, 900]);
    expect(currentAnimation()).toBeUndefined();
  });
});

describe('a zone', () => {
  const air = () => objectOf('air') as Area;
  beforeEach(() => select(['air']));

  test('keeps its wind when water is added, and leaves no trace when it is plain again', () => {
    const before = bytes();
    setZoneKind('wind');
    changeWinds('Wind', { degrees: -37, strength: 850 });
    setZoneKind('both');
    expect([windOf(air()), air().water]).toEqual([{ degrees: -37, strength: 850 }, {}]);
    setZoneKind('plain');
    expect(bytes()).toBe(before);
  });

  test('has its wind turned and strengthened by a handle, which snaps', () => {
    setZoneKind('wind');
    drag(objectHandles(now())[0]!.point, [1803, 340]);
    expect([air().force, air().position]).toEqual([
      [0, -1600],
      [1800, 500],
    ]);
  });

  test('says what floats, by the project’s tuning', () => {
    expect(floatingText(5, DEFAULT_TUNING)).toBe(
      'Float: wood, ice, rubber, cardboard, pigs. Sink: stone, metal.',
    );
    expect(floatingText(3, resolveTuning({ pigs: { small: { mass: 1 } } }))).toBe(
      'Float: ice, rubber, cardboard, small pig. Hover: wood. Sink: stone, metal, medium pig, large pig.',
    );
  });
});
