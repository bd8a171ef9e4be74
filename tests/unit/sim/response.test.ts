import { describe, expect, test } from 'vitest';
import { distance, length, type Vec } from '../../../src-shared/math/vec.ts';
import { RESPONSE_DEFAULTS } from '../../../src-shared/model/forces.ts';
import type { CollisionResponse, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { field, mover, near, track, wall } from '../../support/forces.ts';
import { block, ground, levelOf, motion, prop, sling } from '../../support/levels.ts';
import { advance, shot, simulate, start } from '../../support/runs.ts';
import { land } from '../../support/behaviours.ts';

const SLIDE: CollisionResponse = { mode: 'slide' };
const PUSH: CollisionResponse = { mode: 'push' };
const DOWN: Vec = [0, 1200];
const EPSILON = RESPONSE_DEFAULTS.push_out_epsilon;

const after = (objects: SceneObject[], seconds: number) => simulate(levelOf(objects), seconds);
const isAsleepAfter = (objects: SceneObject[], seconds: number) =>
  withRun(start(levelOf(objects)), (run) => (advance(run, seconds), run.asleep));

/** `box` lies 15 units into the right of a kinematic prop that stays where it is. */
const shoved = (response: CollisionResponse, y = 500, changes: Partial<Prop> = {}) => [
  mover('box', [525, y], response, changes),
  mover('anvil', [500, y], null),
];
const speedOf = (objects: SceneObject[], seconds: number) => after(objects, seconds).body('box').velocity.x;

describe('opting in', () => {
  test.each<[string, Prop]>([
    ['has no response', mover('box', [500, 995], null)],
    ['has it switched off', mover('box', [500, 995], { ...PUSH, enabled: false })],
    ['is not kinematic', mover('box', [500, 995], PUSH, motion('fixed'))],
  ])('a prop that %s stays in the ground', (_, box) => {
    expect(after([ground(), ...field(DOWN, box)], 1).body('box').position).toEqual(near([500, 995]));
  });

  test('an empty response is enabled, and slides', () => {
    const run = after([ground(), mover('box', [500, 995], {}), mover('other', [525, 995], null)], 1);
    expect(run.body('box').position).toEqual(near([500, 980 - EPSILON]));
  });

  test('a prop passes through what it does not collide with', () => {
    const ghost = mover('box', [500, 995], SLIDE, {
      roles: { motion: 'kinematic', collides_with: ['props'] },
    });
    expect(after([ground(), ghost], 1).body('box').position).toEqual(near([500, 995]));
  });
});

describe('slide', () => {
  test.each<[Vec, Vec]>([
    [
      [510, 445],
      [510, 430 - EPSILON],
    ],
    [
      [510, 560],
      [510, 570 + EPSILON],
    ],
    [
      [440, 470],
      [430 - EPSILON, 470],
    ],
    [
      [520, 505],
      [570 + EPSILON, 505],
    ],
  ])('leaves a fixed prop from %j by the shortest way, in one tick, and stays', (from, to) => {
    const path = track(levelOf([wall('wall', [500, 500], [100, 100]), mover('box', from, SLIDE)]), 1).path(
      'box',
    );
    expect([path[1], path[60]]).toEqual([near(to), near(to)]);
  });

  test('a ball leaves a corner along the line to its centre, and a turned prop along its normal', () => {
    const ball = prop('ball', 'ball', [556, 442], { ...motion('kinematic'), response: SLIDE });
    const reach = 20 + EPSILON;
    expect(after([wall('wall', [500, 500], [100, 100]), ball], 0.1).body('ball').position).toEqual(
      near([550 + 0.6 * reach, 450 - 0.8 * reach]),
    );
    const ramp = wall('ramp', [500, 500], [400, 40], { rotation: 45 });
    const [x, y] = after([ramp, mover('box', [510, 490], SLIDE)], 0.1).body('box').position;
    expect(x - 510).toBeCloseTo(490 - y, 2);
    expect(distance([x, y], [500, 500])).toBeCloseTo(20 + 20 * Math.SQRT2 + EPSILON, 2);
  });

  test('comes up through concave terrain, even from wholly inside it', () => {
    const hills = land([
      [0, 600],
      [400, 800],
      [900, 800],
      [1300, 500],
      [2400, 700],
    ]);
    for (const y of [795, 815, 860])
      expect(after([hills, mover('box', [650, y], SLIDE)], 0.1).body('box').position).toEqual(
        near([650, 780 - EPSILON]),
      );
  });

  test('treats a start-still prop as static, and a kinematic or moving one as not', () => {
    const beside = (kind: Prop['roles']['motion']) =>
      after([mover('box', [525, 500], SLIDE), mover('other', [500, 500], null, motion(kind))], 0.5).body(
        'box',
      ).position[0];
    expect(beside('start_still')).toBeCloseTo(540 + EPSILON, 2);
    expect([beside('kinematic'), beside('moving')]).toEqual(near([525, 525]));
  });

  test('leaves a flush prop alone, and holds one that is wedged in the middle of its gap', () => {
    expect(after([ground(), mover('box', [500, 980], SLIDE)], 1).body('box').position).toEqual(
      near([500, 980]),
    );
    const vice = [wall('left', [465, 500], [40, 200]), wall('right', [535, 500], [40, 200])];
    const path = track(levelOf([...vice, mover('box', [503, 500], SLIDE)]), 1).path('box');
    expect(path.slice(1)).toEqual(Array.from({ length: 60 }, () => near([500, 500])));
  });

  test('falls down a shaft of its own width', () => {
    const shaft = [wall('left', [460, 700], [40, 600]), wall('right', [540, 700], [40, 600])];
    const run = after([ground(), ...shaft, ...field([100, 1200], mover('box', [500, 500], SLIDE))], 2);
    expect(run.body('box').position).toEqual(near([500, 980], 0));
  });

  test('does not catch on the seams of a floor, and stops dead at a wall', () => {
    const tiles = [0, 1, 2, 3, 4, 5].map((tile) => wall(`tile${tile}`, [400 + tile * 100, 540], [100, 40]));
    const box = field([300, 1200], mover('box', [400, 500], SLIDE));
    const run = track(levelOf([...tiles, wall('wall', [900, 480], [40, 80]), ...box]), 3);
    expect(run.views('box')[90]!.velocity.x).toBeCloseTo(450, 0);
    expect(run.path('box').slice(120)).toEqual(
      Array.from({ length: 61 }, () => near([860 - EPSILON, 500 - EPSILON])),
    );
  });

  test('does not pass through a thin plank at top speed', () => {
    const slat = field(
      [0, 100_000],
      block('box', [500, 0], [40, 8], 'metal', { ...motion('kinematic'), response: SLIDE }),
    );
    expect(after([wall('plank', [500, 777], [200, 8]), ...slat], 1).body('box').position).toEqual(
      near([500, 769 - EPSILON]),
    );
  });
});

describe('push', () => {
  test('on the defaults it clears an overlap of 15 units within a second, and glides on', () => {
    const run = track(levelOf(shoved(PUSH)), 2);
    expect(run.path('box')[60]![0]).toBeGreaterThan(540);
    expect(run.path('box')[1]![0]).toBeLessThan(527);
    expect(run.views('box')[120]!.velocity.x).toBeCloseTo(run.views('box')[60]!.velocity.x, 6);
    expect([run.body('box').position[1], run.body('anvil').position[0]]).toEqual(near([500, 500]));
  });

  test.each([15, 40])('two that overlap by %d part equally', (overlap) => {
    const run = after([mover('a', [500, 500], PUSH), mover('b', [540 - overlap, 500], PUSH)], 1);
    const [a, b] = [run.body('a'), run.body('b')];
    expect(distance(a.position, b.position)).toBeGreaterThan(40);
    expect([a.velocity.x + b.velocity.x, a.velocity.y + b.velocity.y]).toEqual(near([0, 0]));
  });

  test('moves away from a moving prop that it overlaps, but not from one that rests on it', () => {
    const level = levelOf([mover('box', [525, 500], PUSH), block('crate', [500, 500], [40, 40])], {
      gravity: [0, 0],
    });
    expect(simulate(level, 1).body('box').position[0]).toBeGreaterThan(540);
    const load = block('crate', [500, 460], [40, 40], 'metal');
    expect(after([mover('box', [500, 500], PUSH), load], 2).body('box').position).toEqual(near([500, 500]));
  });

  test('leaves a static overlap as slide does, and gains no speed from it', () => {
    expect(after([ground(), mover('box', [500, 995], PUSH)], 1).body('box').position).toEqual(
      near([500, 980 - EPSILON]),
    );
  });

  test('bounces off a side wall at the same speed, and not off a floor', () => {
    const run = track(levelOf([...shoved(PUSH), wall('wall', [720, 500], [40, 200])]), 1.5);
    expect(Math.max(...run.path('box').map(([x]) => x))).toBeLessThan(680);
    expect(run.body('box').velocity.x).toBeCloseTo(-run.views('box')[30]!.velocity.x, 6);
    const drop = track(levelOf([ground(), ...field(DOWN, mover('box', [500, 700], PUSH))]), 2).path('box');
    expect(drop.every(([, y], tick) => tick === 0 || y >= drop[tick - 1]![1])).toBe(true);
  });

  test('comes to rest on another kinematic prop, and against the wall that a field pulls it to', () => {
    const stack = [ground(), ...field(DOWN, mover('low', [500, 900], PUSH), mover('top', [500, 600], PUSH))];
    expect(after(stack, 4).body('top').position).toEqual([500, expect.closeTo(940, -0.3)]);
    expect(isAsleepAfter(stack, 4)).toBe(true);
    expect(
      isAsleepAfter(
        [wall('wall', [720, 500], [40, 200]), ...field([900, 0], mover('box', [500, 500], PUSH))],
        2,
      ),
    ).toBe(true);
  });

  test('a bird shoves it, the less the heavier it is, and bounces off a slide prop', () => {
    const struck = (response: CollisionResponse, material: Prop['material'] & string) => {
      const box = mover('box', [600, 500], { ...response, max_speed: 3000 }, { material, scale: [2, 2] });
      return simulate(levelOf([sling(['red'], [300, 500]), box], { gravity: [0, 0] }), 1, [shot(0, 0.4)]);
    };
    const [light, heavy] = [struck(PUSH, 'none'), struck(PUSH, 'metal')];
    expect(heavy.body('box').velocity.x).toBeGreaterThan(100);
    expect(light.body('box').velocity.x).toBeGreaterThan(heavy.body('box').velocity.x * 2);
    expect(light.body('bird#1').velocity.x).toBeGreaterThan(200);
    for (const response of [SLIDE, { ...PUSH, push_strength: 0 }])
      expect(struck(response, 'none').body('box').position).toEqual(near([600, 500]));
  });

  test('a blast throws it', () => {
    const run = after([ground(), prop('tnt', 'tnt', [500, 700]), mover('box', [600, 960], PUSH)], 1.5);
    expect(run.idsOf('exploded')).toEqual(['tnt']);
    expect(run.body('box').velocity.x).toBeGreaterThan(300);
  });
});

describe('tuning', () => {
  test('max_iterations is the push-outs in one tick', () => {
    const inCorner = (max_iterations: number) =>
      track(
        levelOf([
          ground(),
          wall('wall', [600, 900], [100, 200]),
          mover('box', [535, 990], { max_iterations }),
        ]),
        0.1,
      ).path('box');
    const clear = near([530 - EPSILON, 980 - EPSILON]);
    expect(inCorner(2)[1]).toEqual(clear);
    expect(inCorner(1).slice(1, 3)).toEqual([near([535, 980 - EPSILON]), clear]);
    expect(inCorner(0)[6]).toEqual(near([535, 990]));
  });

  test.each([0, EPSILON, 3])(
    'push_out_epsilon %d is the gap that is left, with no jitter under gravity',
    (gap) => {
      const box = mover('box', [500, 995], { push_out_epsilon: gap });
      const path = track(levelOf([ground(), ...field([0, 200], box)]), 1).path('box');
      expect(path.slice(1)).toEqual(Array.from({ length: 60 }, () => near([500, 980 - gap])));
      expect(EPSILON).toBeLessThan(1);
    },
  );

  test('push_strength is the acceleration for each unit of overlap', () => {
    for (const push_strength of [0, 30, 600])
      expect(speedOf(shoved({ ...PUSH, push_strength }), 1 / 60)).toBeCloseTo((push_strength * 15) / 60, 2);
  });

  test('max_speed caps push, falling included, and not slide', () => {
    const top = (objects: SceneObject[]) =>
      Math.max(
        ...track(levelOf(objects), 1)
          .views('box')
          .map(({ velocity }) => length([velocity.x, velocity.y])),
      );
    expect(top(shoved({ ...PUSH, max_speed: 50 }))).toBeCloseTo(50, 3);
    expect(top(field(DOWN, mover('box', [500, 0], { ...PUSH, max_speed: 50 })))).toBeCloseTo(50, 3);
    expect(top(field(DOWN, mover('box', [500, 0], { ...SLIDE, max_speed: 50 })))).toBeCloseTo(1200, 3);
  });

  test('friction decays the speed at so much a second, until it stops', () => {
    const objects = shoved({ ...PUSH, friction: 2 });
    expect(speedOf(objects, 1.5) / speedOf(objects, 0.5)).toBeCloseTo(Math.exp(-2), 4);
    expect(isAsleepAfter(objects, 4)).toBe(true);
    expect(
      after(field(DOWN, mover('box', [500, 0], { ...SLIDE, friction: 9 })), 0.5).body('box').velocity.y,
    ).toBeCloseTo(600);
  });

  test.each([SLIDE, PUSH])(
    'friction_y brakes $mode on a slope, and not in the air, on a wall or along a floor',
    (response) => {
      const end = (friction_y: number, vector: Vec, from: Vec, solid: SceneObject) =>
        after([solid, ...field(vector, mover('box', from, { ...response, friction_y }))], 0.8).body('box')
          .position;
      const slope = land([
        [0, 200],
        [1200, 1000],
      ]);
      expect(end(20, DOWN, [300, 366], slope)[1]).toBeLessThan(end(0, DOWN, [300, 366], slope)[1] - 40);
      const unbraked: [Vec, Vec, SceneObject][] = [
        [DOWN, [500, 100], ground()],
        [[600, 400], [500, 100], wall('wall', [540, 500], [40, 1000])],
        [[400, 1200], [500, 980], ground()],
      ];
      for (const setting of unbraked) expect(end(20, ...setting)).toEqual(near(end(0, ...setting)));
    },
  );
});
