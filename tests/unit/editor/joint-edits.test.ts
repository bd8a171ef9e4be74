import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import type { CommandId } from '../../../src-renderer/editor/commands/command.ts';
import { runCommand } from '../../../src-renderer/editor/commands/registry.ts';
import { select, undo } from '../../../src-renderer/editor/documents/edits.ts';
import { changeAll } from '../../../src-renderer/editor/selection/change-all.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { idsOf, movableUnits } from '../../../src-renderer/editor/selection/selection.ts';
import {
  cancelGesture,
  pointerDown,
  pointerMove,
  pointerUp,
} from '../../../src-renderer/editor/tools/controller.ts';
import { asShown } from '../../../src-renderer/editor/tools/drag-preview.ts';
import { objectsAt } from '../../../src-renderer/editor/tools/picking.ts';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import {
  copySelected,
  cutSelected,
  pasteFromClipboard,
} from '../../../src-renderer/features/clipboard/clipboard.ts';
import { setAngle, setSize } from '../../../src-renderer/features/inspector/transform-fields.ts';
import { keepPoses } from '../../../src-renderer/features/play/keep-poses.ts';
import { startPlay } from '../../../src-renderer/features/play/play.ts';
import { usePlay } from '../../../src-renderer/editor/play-state.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { placeJoint } from '../../../src-shared/model/joints.ts';
import { layChain } from '../../../src-shared/model/links.ts';
import { mergeSceneContent } from '../../../src-shared/model/merge-scene.ts';
import { objectWarnings } from '../../../src-shared/model/reference-faults.ts';
import { objectsOfType, type Joint, type SceneObject } from '../../../src-shared/model/scene.ts';
import { ball, hang, join, pin, weld } from '../../support/contraptions.ts';
import { ASSETS, block, ground, levelOf, pig } from '../../support/levels.ts';
import { fakeClipboard } from './fake-clipboard.ts';
import {
  at,
  bytes,
  click,
  drag,
  lastNotice,
  now,
  objectOf,
  open,
  positionsOf,
  stepsDone,
} from './workbench.ts';

fakeClipboard();

const plank = block('plank', [400, 800], [300, 20]);
const [bob, weight] = [ball('bob', [800, 600], 30), ball('weight', [1100, 700], 40)];
const [cart, wheel] = [block('cart', [1500, 900], [200, 30]), ball('wheel', [1440, 915], 30)];
const [lift, rider] = [block('lift', [1900, 700], [120, 20]), pig('rider', [1900, 670])];

function chain(): SceneObject[] {
  let count = 0;
  const newId = (prefix: string) => (prefix === 'group' ? 'chain' : `${prefix}${count++}`);
  return layChain({ object: null, point: [1100, 500] }, { object: weight, point: [1100, 660] }, newId);
}

const WORKSHOP = levelOf([
  ground(),
  plank,
  bob,
  weight,
  cart,
  wheel,
  lift,
  rider,
  pin('pivot', plank, null, [450, 800], { limits: [-10, 20], motor: { speed: 30 } }),
  hang('rope', bob, [800, 300]),
  join('rod', 'rod', bob, bob.position, plank, [500, 800], { length: 360.555 }),
  join('axle', 'wheel', wheel, wheel.position, cart),
  join('rail', 'slider', lift, lift.position, null, lift.position, { axis: 90, limits: [-200, 0] }),
  pin('belt', rider, lift, [1900, 690]),
  weld('glue', rider, cart),
  hang('tether', cart, [1500, 600], { length: 300 }),
  ...chain(),
]);

const joints = () => objectsOfType(now().scene, 'joint');
const placed = (id: string) => placeJoint(objectOf(id) as Joint, now().scene.objects)!;
const warnings = (objects = now().scene.objects) =>
  objects.flatMap((object) => objectWarnings(object, objects));

function run(ids: string[], command: CommandId | Vec) {
  select(ids);
  if (typeof command === 'string') runCommand(command);
  else nudge(command);
  expect(warnings()).toEqual([]);
}

beforeEach(() => open(WORKSHOP));

describe('a pin to the world', () => {
  test('goes with its plank, in the preview and in the index', () => {
    pointerDown(at([300, 800]));
    pointerMove(at([300, 500]));
    const shown = asShown(objectOf('pivot'));
    pointerUp(at([300, 500]));
    expect(objectOf('pivot')).toMatchObject({ anchor_b: [450, 500] });
    expect(shown).toEqual(objectOf('pivot'));
    expect(idsOf(objectsAt(now(), [450, 500]))).toEqual(['pivot', 'plank']);
    expect(objectsAt(now(), [450, 800])).toEqual([]);
  });

  test('is mirrored and turned with it, but a thicker lift travels no further', () => {
    run(['plank'], 'flipHorizontal');
    expect(objectOf('pivot')).toMatchObject({
      anchor_b: [350, 800],
      limits: [-20, 10],
      motor: { speed: -30 },
    });
    run(['lift'], 'turnLeft');
    setSize(1, 40);
    expect(objectOf('rail')).toMatchObject({ axis: 0, limits: [-200, 0] });
  });

  test('moves along the plank when it is moved alone', () => {
    run(['pivot'], [-50, 0]);
    expect(objectOf('pivot')).toMatchObject({ anchor_a: [0, 0], anchor_b: [400, 800] });
  });

  test('is aligned and dropped as part of the plank, even if it is selected too', () => {
    run(['pivot', 'plank', 'lift'], 'alignTop');
    expect(movableUnits()).toHaveLength(2);
    run(['pivot', 'plank'], 'dropDown');
    expect([...positionsOf('plank'), placed('pivot').to]).toEqual([
      [400, 990],
      [450, 990],
    ]);
  });
});

test("a rope's end in the sky stays unless the rope is selected, and a length of its own only grows", () => {
  run(['bob'], [0, 100]);
  expect(objectOf('rope')).toEqual(WORKSHOP.scene.objects.find(({ stage_object_id: id }) => id === 'rope'));
  run(['bob', 'rope'], [50, 0]);
  expect(placed('rope').to).toEqual([850, 300]);
  run(['cart'], [0, 40]);
  run(['cart'], [0, -100]);
  expect(objectOf('tether')).toMatchObject({ length: 340 });
});

test('a wheel that is moved alone takes its axle to another place on the cart', () => {
  run(['wheel'], [30, 10]);
  expect(placed('axle').from).toEqual([1470, 925]);
  expect(distance(placed('axle').to, [1470, 925])).toBeLessThan(0.01);
});

describe('a chain', () => {
  test('stretches to a weight that is moved', () => {
    run(['weight'], [200, 40]);
    expect(distance(placed('joint4').from, [1100, 500])).toBeLessThan(0.1);
    expect(distance(placed('joint8').from, [1300, 700])).toBeLessThan(0.1);
    expect(objectOf('prop1')).toMatchObject({ rotation: 45 });
  });

  test('follows the pin at its end, and takes its weight along when it is moved whole', () => {
    run(['joint4'], [0, -160]);
    expect(objectOf('prop0')).toMatchObject({ scale: [2, 1], position: [1100, 380] });
    run(['chain'], [100, 0]);
    expect(positionsOf('weight')).toEqual([[1200, 700]]);
  });
});

describe('a copy', () => {
  const added = () => joints().slice(objectsOfType(WORKSHOP.scene, 'joint').length);

  test('has the joints among its objects and to the world, and no others', () => {
    run(['lift', 'rider'], 'duplicate');
    expect(added().map(({ kind }) => kind)).toEqual(['slider', 'hinge']);
    expect(added().map(({ a }) => a)).not.toContain('lift');
    undo();
    select([]);
    drag([300, 800], [300, 400], { alt: true });
    expect(added()).toMatchObject([{ kind: 'hinge', anchor_b: [450, 400] }]);
  });

  test('of a joint alone is refused', async () => {
    select(['rope']);
    await cutSelected();
    runCommand('duplicate');
    expect([stepsDone(), lastNotice()]).toEqual([
      [],
      'A joint is copied with what it holds. Select that instead.',
    ]);
  });

  test('is stamped with its pins where it lands', () => {
    const objects = ['plank', 'pivot'].map(objectOf);
    chooseTool('place', { key: 'see-saw', name: 'See-saw', objects, rules: [] });
    click([1000, 200]);
    expect(added()).toMatchObject([{ anchor_b: [1050, 200], parent: expect.any(String) }]);
    expect(warnings()).toEqual([]);
  });

  test('is pasted whole into another level', async () => {
    select(['bob', 'plank']);
    await copySelected();
    open(levelOf([ground()]), 'other.scene');
    pointerMove(at([1500, 500]));
    await pasteFromClipboard('at_pointer');
    expect(idsOf(joints())).toEqual(['pivot', 'rope', 'rod']);
    expect(distance(placed('rope').from, placed('rope').to)).toBeCloseTo(300);
    expect(placed('rope').to).not.toEqual([800, 300]);
    expect(warnings()).toEqual([]);
  });
});

test('a group takes in the joints of its members, and a hidden prop hides its pin', () => {
  run(['bob', 'plank'], 'group');
  expect(idsOf(joints().filter(({ parent }) => parent?.startsWith('group')))).toEqual([
    'pivot',
    'rope',
    'rod',
  ]);
  run(['plank'], 'hide');
  expect(objectsAt(now(), [450, 800])).toEqual([]);
});

test('Keep these poses keeps lengths and limits true, and removes what has snapped', async () => {
  const hung = [
    hang('spring', bob, [800, 300], { kind: 'spring' }),
    hang('thread', weight, [1100, 300], { breaks_at: 1 }),
  ];
  open(levelOf([ground(), bob, weight, ...hung]));
  await startPlay();
  for (let tick = 0; tick < 15; tick++) usePlay.getState().session!.run.step();
  keepPoses();
  expect(placed('spring').from[1]).toBeGreaterThan(602);
  expect(joints()).toMatchObject([{ stage_object_id: 'spring', length: 300 }]);
});

test('a merge closes a pin that one side added to a plank that the other moved', () => {
  const [base, ours, theirs] = [
    [plank],
    [{ ...plank, position: [400, 500] as Vec }],
    [plank, pin('pivot', plank, null, [475, 800])],
  ].map((objects) => levelOf(objects).scene);
  const { merged, conflicts } = mergeSceneContent({ base, ours: ours!, theirs: theirs! }, {}, ASSETS);
  expect([conflicts, merged.objects[1]]).toMatchObject([[], { anchor_b: [475, 500] }]);
});

const COMMANDS: CommandId[] = [
  'flipHorizontal',
  'flipVertical',
  'turnRight',
  'dropDown',
  'alignLeft',
  'alignMiddle',
  'distributeAcross',
  'duplicate',
  'delete',
  'group',
  'ungroup',
  'lock',
  'hide',
  'weld',
  'selectAll',
];
const offset = fc.tuple(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -300, max: 300 }));

/** Drags from a joint or the middle of an object, with whatever is selected. */
function dragFrom(choice: number, [x, y]: Vec, alt: boolean) {
  const { objects } = now().scene;
  const object = objects[choice % objects.length];
  const joint = joints().find((each) => each === object);
  const from = joint ? placed(joint.stage_object_id).from : object && 'position' in object && object.position;
  if (from) drag(from, [from[0] + x, from[1] + y], { alt });
}

const edits = fc.oneof(
  fc.constantFrom(...COMMANDS).map((id) => () => runCommand(id)),
  offset.map((shift) => () => nudge(shift)),
  fc.tuple(fc.nat(), offset, fc.boolean()).map((choices) => () => dragFrom(...choices)),
  fc.integer({ min: -180, max: 180 }).map((degrees) => () => setAngle(degrees)),
  fc
    .tuple(fc.constantFrom<0 | 1>(0, 1), fc.integer({ min: 10, max: 600 }))
    .map((size) => () => setSize(...size)),
  fc.constant(() =>
    changeAll('pig', 'Pig size', ({ position: [x, y] }) => ({ size: 'large', position: [x, y - 20] })),
  ),
);

function editAtRandom(seed: number, numRuns: number) {
  const steps = fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), edits), {
    maxLength: 10,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (sequence) => {
      cancelGesture();
      open(WORKSHOP);
      const before = bytes();
      for (const [choices, edit] of sequence) {
        const ids = idsOf(now().scene.objects);
        if (ids.length > 0) select([...new Set(choices.map((choice) => ids[choice % ids.length]!))]);
        edit();
        expect(warnings()).toEqual([]);
      }
      while (stepsDone().length > 0) undo();
      expect(bytes()).toBe(before);
    }),
    { seed, numRuns },
  );
}

const TITLE = 'no series of edits tears a joint, and undoing them restores the file';

test(TITLE, () => editAtRandom(1, 60));

test(`${TITLE}, over many more`, { tags: 'slow' }, () => editAtRandom(2, 600));
