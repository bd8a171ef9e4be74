import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createArea } from '../../../src-shared/model/objects/area.ts';
import { createStickman } from '../../../src-shared/model/objects/stickman.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { idsOf } from '../../../src-renderer/editor/selection/selection.ts';
import {
  align,
  distribute,
  dropDown,
  flip,
  reorder,
} from '../../../src-renderer/features/arrange/arrange.ts';
import { penetration } from '../../../src-shared/math/overlap.ts';
import { clockwise } from '../../../src-shared/math/polygon.ts';
import { shapeOf, viewOfAssets, worldPoints } from '../../../src-shared/model/geometry.ts';
import type { CollisionLayer, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import { ASSETS, block, ground, hut, levelOf, pig, prop } from '../../support/levels.ts';
import {
  bytes,
  groupOf,
  lastNotice,
  now,
  objectOf,
  open,
  positionsOf,
  stepsDone,
  walker,
} from './workbench.ts';

function choose(objects: SceneObject[], selection: string[]) {
  open(levelOf(objects));
  select(selection);
}

test('align and distribute treat a group as one piece', () => {
  const pair = groupOf('pair', [block('b', [300, 500], [40, 40]), block('c', [360, 440], [40, 40])]);
  choose(
    [block('a', [100, 100], [100, 100]), ...pair, block('d', [1000, 900], [20, 20])],
    ['a', 'pair', 'd'],
  );
  align(1, 1);
  distribute(0);
  expect(positionsOf('a', 'b', 'c', 'd')).toEqual([
    [100, 860],
    [540, 890],
    [600, 830],
    [1000, 900],
  ]);
});

describe('flip', () => {
  const wedge = prop('wedge', 'wedge', [100, 500], { rotation: 20 });

  test('mirrors places, shapes and routes, and twice changes nothing', () => {
    choose([wedge, walker([500, 600], 700)], ['wedge', 'walker']);
    const [original, outline] = [bytes(), worldPoints(shapeOf(wedge, viewOfAssets(ASSETS)))];
    const sum = Math.min(...outline.map(([x]) => x)) + 520;
    flip(0);
    expect(worldPoints(shapeOf(objectOf('wedge'), viewOfAssets(ASSETS)))).toEqual(
      outline.map(([x, y]) => [expect.closeTo(sum - x, 2), expect.closeTo(y, 2)]),
    );
    expect(objectOf('walker')).toMatchObject({
      facing: 'left',
      actions: [{ x: expect.closeTo(sum - 700, 2) }],
    });
    flip(0);
    expect(bytes()).toBe(original);
  });

  test('turns a lone stickman round where he stands', () => {
    choose([walker([500, 600], 700)], ['walker']);
    flip(1);
    flip(0);
    expect(objectOf('walker')).toEqual({ ...walker([500, 600], 700), facing: 'left' });
  });
});

describe('drop until it touches', () => {
  test('stacks loose pieces, lowest first, passing areas and flush neighbours', () => {
    const loose = [block('top', [500, 100], [100, 20]), block('low', [500, 400], [40, 40])];
    choose(
      [ground(), createArea('zone', [500, 700]), block('beside', [540, 980], [40, 40]), ...loose],
      ['top', 'low'],
    );
    dropDown();
    expect(positionsOf('low', 'top')).toEqual([
      [500, 980],
      [500, 950],
    ]);
  });

  test('lowers a group as one, over what fits beneath it', () => {
    const frame = hut()
      .slice(0, 3)
      .map((piece) => ({
        ...piece,
        ...('position' in piece && { position: [piece.position[0], piece.position[1] - 300] }),
      })) as SceneObject[];
    choose([ground(), pig('pig', [1600, 980]), ...groupOf('frame', frame)], ['frame']);
    dropDown();
    expect(positionsOf('post_a', 'roof')).toEqual([
      [1540, 940],
      [1600, 870],
    ]);
  });

  const only = (...layers: CollisionLayer[]): Partial<Prop> => ({
    roles: { motion: 'moving', collides_with: layers },
  });
  const crate = (changes = {}) => block('a', [500, 100], [40, 40], 'wood', changes);

  test.each<[string, SceneObject, Partial<Prop>, number]>([
    ['a block lands on a shelf that stops props', crate(), only('props'), 670],
    ['a block passes a shelf that does not', crate(), only('terrain', 'birds', 'stickmen'), 980],
    ['a block that ignores props passes the shelf', crate(only('terrain')), {}, 980],
    ['a block that collides with nothing stays', crate(only()), {}, 100],
    ['a pig passes a shelf that only stops birds', pig('a', [500, 100]), only('birds'), 980],
    ['a stickman lands on a shelf for stickmen', createStickman('a', [500, 100]), only('stickmen'), 690],
    ['a stickman passes a shelf for props', createStickman('a', [500, 100]), only('props'), 1000],
  ])('%s', (_name, falling, shelf, y) => {
    choose([ground(), block('shelf', [500, 700], [200, 20], 'wood', shelf), falling], ['a']);
    dropDown();
    expect(positionsOf('a')).toEqual([[500, y]]);
  });

  test('finds the floor of a cave', () => {
    const cave = createTerrain('cave', [
      [0, 0],
      [600, 0],
      [600, 100],
      [100, 100],
      [100, 500],
      [600, 500],
      [600, 600],
      [0, 600],
    ]);
    choose([cave, block('a', [300, 120], [40, 40])], ['a']);
    dropDown();
    expect(positionsOf('a')).toEqual([[300, 480]]);
  });

  test('leaves alone what has sunk in a little, and says when nothing is beneath', () => {
    const settled = [block('base', [500, 980.3], [40, 40]), block('a', [500, 940.7], [40, 40])];
    choose([ground(), ...settled, block('off', [3000, 100], [40, 40])], ['a']);
    dropDown();
    expect(lastNotice()).toBeUndefined();
    select(['off']);
    dropDown();
    expect([stepsDone(), lastNotice()]).toEqual([[], 'There is nothing beneath that it collides with.']);
  });

  test('any shape at any angle ends touching any other', () => {
    const [shape, angle] = [
      fc.constantFrom('box', 'ball', 'wedge', 'plank'),
      fc.integer({ min: -180, max: 180 }),
    ];
    fc.assert(
      fc.property(shape, angle, shape, angle, fc.integer({ min: -5, max: 5 }), (a, aTurn, b, bTurn, off) => {
        const lower = prop('b', b, [500, 700], { rotation: bTurn, scale: [2, 2] });
        choose([prop('a', a, [500 + off, 100], { rotation: aTurn }), lower], ['a']);
        dropDown();
        const [fell, stood] = ['a', 'b'].map((id) =>
          clockwise(worldPoints(shapeOf(objectOf(id), viewOfAssets(ASSETS)))),
        );
        expect(Math.abs(penetration(fell!, stood!))).toBeLessThan(0.26);
      }),
    );
  });
});

test('a step in draw order passes the next thing that overlaps', () => {
  const at = (id: string, x: number) => block(id, [x, 500], [100, 100]);
  choose([at('a', 100), at('far', 900), at('over', 150), at('last', 1200)], ['a']);
  const after = (...[way, reach]: ['forward' | 'backward', 'step' | 'end']) => {
    reorder('Order', way, reach);
    return idsOf(now().scene.objects).join(' ');
  };
  expect(after('forward', 'step')).toBe('far over a last');
  expect(after('forward', 'end')).toBe('far over last a');
  expect(after('backward', 'step')).toBe('far a over last');
  expect(after('backward', 'end')).toBe('a far over last');
});
