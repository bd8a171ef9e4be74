import { describe, expect, test } from 'vitest';
import { runCommand } from '../../../src-renderer/editor/commands/registry.ts';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { selectedObjects } from '../../../src-renderer/editor/documents/workspace.ts';
import { pointerMove } from '../../../src-renderer/editor/tools/controller.ts';
import { objectHandles } from '../../../src-renderer/editor/tools/object-handles.ts';
import { useEditor, useFeedback } from '../../../src-renderer/editor/tools/tool-state.ts';
import { attachedTo, withKind } from '../../../src-renderer/objects/joint/attaching.ts';
import { isTorn } from '../../../src-shared/model/joint-edits.ts';
import { JOINT_KINDS, placeJoint } from '../../../src-shared/model/joints.ts';
import { objectsOfType, type Joint, type SceneObject } from '../../../src-shared/model/scene.ts';
import { land } from '../../support/behaviours.ts';
import { ball, hang, join, pin } from '../../support/contraptions.ts';
import { block, ground, levelOf, motion } from '../../support/levels.ts';
import { at, bytes, click, drag, groupOf, lastNotice, now, objectOf, open, stepsDone } from './workbench.ts';

const plank = block('plank', [1000, 800], [400, 20]);
const post = block('post', [1100, 890], [40, 220], 'stone', motion('fixed'));
const weight = ball('weight', [500, 600], 40);

const start = (...objects: SceneObject[]) => open(levelOf([ground(), plank, post, weight, ...objects]));
const joints = () => objectsOfType(now().scene, 'joint');
const placed = (joint: Joint) => placeJoint(joint, now().scene.objects)!;
const handle = (index: number) => objectHandles(now()).at(index)!.point;

describe('a click', () => {
  test('shows and then pins two things that overlap, with the movable one first', () => {
    start();
    runCommand('hingeTool');
    pointerMove(at([1090, 800]));
    expect(useFeedback.getState()).toMatchObject({ readout: 'Box to Box', ghosts: [{ kind: 'hinge' }] });
    click([1090, 800]);
    expect(selectedObjects()).toMatchObject([{ kind: 'hinge', a: 'plank', b: 'post' }]);
    expect(placed(joints()[0]!)).toMatchObject({ from: [1090, 800], to: [1090, expect.closeTo(800, 1)] });
    expect([stepsDone(), useEditor.getState().tool]).toEqual([['Add Hinge'], 'select']);
  });

  test('pins one thing to the world at its centre, and with Shift stays ready', () => {
    start();
    runCommand('hingeTool');
    click([1004, 805], { shift: true });
    click([1090, 800], { alt: true });
    expect(joints()).toMatchObject([{ a: 'plank', anchor_a: [0, 0], anchor_b: [1000, 800] }, { a: 'post' }]);
    expect(joints().map(({ b }) => b)).toEqual([undefined, undefined]);
  });

  test('on a wheel puts the axle at its hub, and in the group of its cart', () => {
    start(...groupOf('cart', [ball('wheel', [1600, 950], 30), block('body', [1650, 920], [200, 30])]));
    runCommand('wheelTool');
    click([1605, 965]);
    expect(joints()).toMatchObject([{ a: 'wheel', b: 'body', anchor_a: [0, 0], parent: 'cart' }]);
  });

  test('on nothing says what to do', () => {
    start();
    runCommand('sliderTool');
    click([100, 1040]);
    expect([stepsDone(), lastNotice()]).toEqual([[], 'Click on a prop or a pig.']);
  });
});

describe('a drag', () => {
  test('from the sky to a ball hangs the ball, and two clicks make a plumb rope', () => {
    start();
    runCommand('springTool');
    drag([302, 198], [503, 602]);
    runCommand('ropeTool');
    click([503, 602]);
    click([507, 203]);
    expect(joints()).toMatchObject([
      { kind: 'spring', a: 'weight', anchor_a: [0, 0], anchor_b: [300, 200] },
      { kind: 'rope', a: 'weight', anchor_b: [500, 200] },
    ]);
  });

  test('is refused from sky to sky, and within one object', () => {
    start();
    runCommand('rodTool');
    drag([100, 100], [300, 100]);
    expect(lastNotice()).toBe('One end must be on a prop or a pig.');
    drag([900, 800], [1000, 800]);
    expect([stepsDone(), lastNotice()]).toEqual([[], 'The other end must be on something else.']);
  });

  test('does not use a first click that an undo has made stale', () => {
    start();
    drag([500, 600], [600, 600]);
    runCommand('ropeTool');
    click([600, 600]);
    undo();
    click([600, 200]);
    expect(joints()).toEqual([]);
  });

  test('lays a chain from the rim of a ball, as one group and one step', () => {
    start();
    const before = bytes();
    runCommand('chainTool');
    drag([500, 600], [500, 200]);
    expect(selectedObjects()).toMatchObject([{ type: 'group', name: 'Chain' }]);
    expect(placed(joints().find(({ b }) => b === 'weight')!).to).toEqual([500, 560]);
    undo();
    expect(bytes()).toBe(before);
  });

  test('lays a bridge between the corners of two banks', () => {
    const bank = (id: string, from: number, to: number) =>
      land(
        [
          [from, 600],
          [to, 600],
        ],
        id,
      );
    open(levelOf([bank('near', 0, 803), bank('far', 1397, 2400)]));
    runCommand('bridgeTool');
    drag([740, 625], [1450, 630]);
    const pinned = joints().filter(({ b }) => b === undefined);
    expect(pinned.map(({ anchor_b }) => anchor_b)).toEqual([
      [803, 600],
      [1397, 600],
    ]);
    runCommand('bridgeTool');
    drag([100, 800], [500, 800]);
    expect(stepsDone()).toEqual(['Add Bridge']);
  });
});

test('Weld joins each piece to one that it touches, once', () => {
  start(block('cap', [850, 770], [40, 40]));
  select(['cap', 'post', 'plank']);
  runCommand('weld');
  expect(joints().map(({ a, b }) => [a, b])).toEqual([
    ['post', 'plank'],
    ['cap', 'plank'],
  ]);
  expect(placed(joints()[1]!).from).toEqual([850, 790]);
  runCommand('weld');
  expect([stepsDone(), lastNotice()]).toEqual([['Weld'], 'These are welded together already.']);
});

test('a pin is picked before the prop under it, and a rope after the ball that it ends in', () => {
  start(pin('pivot', plank, null, plank.position), hang('rope', weight, [500, 200]));
  const picked = (
    [
      [1003, 803],
      [500, 580],
      [503, 400],
    ] as const
  ).map((point) => {
    select([]);
    click([...point]);
    return selectedObjects()[0]?.stage_object_id;
  });
  expect(picked).toEqual(['pivot', 'weight', 'rope']);
});

describe('a handle', () => {
  test('takes the end of a rope to another object, and to the sky', () => {
    start(hang('rope', weight, [500, 200], { length: 400 }));
    select(['rope']);
    drag(handle(1), [803, 792]);
    expect(objectOf('rope')).toMatchObject({ b: 'plank', anchor_b: [-20, -20], length: 400 });
    drag(handle(0), [800, 100]);
    expect(joints()).toMatchObject([{ a: 'plank', b: undefined, anchor_b: [800, 100], length: 690 }]);
  });

  test('takes a pin onto another object, and off it again', () => {
    start(pin('pivot', plank, null, plank.position));
    select(['pivot']);
    drag(handle(0), [1090, 800]);
    expect(objectOf('pivot')).toMatchObject({ a: 'plank', b: 'post' });
    drag(handle(0), [1003, 802]);
    expect(joints()).toMatchObject([{ b: undefined, anchor_a: [0, 0], anchor_b: [1000, 800] }]);
  });

  test('sets the limits of a hinge, which cannot pass the placed pose', () => {
    start(pin('pivot', plank, null, plank.position, { limits: [-30, 30] }));
    select(['pivot']);
    drag(handle(0), [1000, 600]);
    drag(handle(1), [1300, 700]);
    expect(objectOf('pivot')).toMatchObject({ limits: [-90, 0] });
  });

  test('aims a slider at a centre, and sets how far it goes', () => {
    start(join('rail', 'slider', weight, weight.position, null, weight.position, { limits: [0, 200] }));
    select(['rail']);
    drag(handle(0), [1003, 803]);
    drag(handle(2), [1003, 803]);
    expect(objectOf('rail')).toMatchObject({ axis: 21.801, limits: [0, 538.516] });
  });
});

test('no change of kind or of an end tears a joint', () => {
  const made = [pin('pivot', plank, post, [1100, 800]), hang('rope', weight, [500, 200], { length: 600 })];
  start(...made);
  const changed = made
    .flatMap((joint) => JOINT_KINDS.map((kind) => withKind(joint, kind, now())))
    .flatMap((joint) => JOINT_KINDS.map((kind) => withKind(joint, kind, now())))
    .flatMap((joint) => [joint, attachedTo(joint, 'b', null, now()), attachedTo(joint, 'b', post, now())]);
  expect(changed.filter((joint) => isTorn(joint, now().scene.objects))).toEqual([]);
});
