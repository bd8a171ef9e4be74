import { expect, test } from 'vitest';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { RESPONSE_DEFAULTS } from '../../../src-shared/model/forces.ts';
import type { CollisionResponse, SceneObject } from '../../../src-shared/model/scene.ts';
import { field, group, mover, near, wall } from '../../support/forces.ts';
import { ground, levelOf, motion, pig } from '../../support/levels.ts';
import { simulate } from '../../support/runs.ts';
import { land } from '../../support/behaviours.ts';

const DOWN: Vec = [0, 1200];

const after = (objects: SceneObject[], seconds: number) => simulate(levelOf(objects), seconds);

/** It lies 5 units in the ground. */
const sensor = (movement_target: string) => mover('sensor', [500, 985], { movement_target });
const LIFT = 5 + RESPONSE_DEFAULTS.push_out_epsilon;

test.each(['kinematic', 'fixed', 'start_still', 'moving'] as const)(
  'a %s prop takes the displacement in each tick, and the collider stays',
  (kind) => {
    const objects = [ground(), sensor('target'), mover('target', [900, 500], null, motion(kind))];
    const run = simulate(levelOf(objects, { gravity: [0, 0] }), 10 / 60);
    expect(run.body('target').position).toEqual(near([900, 500 - 10 * LIFT]));
    expect(run.body('sensor').position).toEqual(near([500, 985]));
  },
);

test('a group moves its props and pigs, and the collider with them if it is a member', () => {
  const inner = group('inner', undefined, pig('pig', [700, 500]));
  const rig = group(
    'rig',
    undefined,
    sensor('rig'),
    wall('arm', [500, 960], [20, 60]),
    ...inner,
    land([
      [2000, 300],
      [2100, 300],
    ]),
  );
  const run = simulate(levelOf([ground(), ...rig], { gravity: [0, 0] }), 1);
  expect(['sensor', 'arm', 'pig', 'land'].map((id) => run.body(id).position)).toEqual([
    near([500, 985 - LIFT]),
    near([500, 960 - LIFT]),
    near([700, 500 - LIFT]),
    near([2050, 690]),
  ]);
});

test.each(['nothing', 'ground', 'empty'])(
  'the unresolved target %s skips movement and velocity',
  (target) => {
    const objects = (response: CollisionResponse) => [
      ground(),
      ...group('empty', undefined),
      ...field(
        DOWN,
        mover('box', [525, 990], { ...response, movement_target: target }),
        mover('anvil', [500, 990], null),
      ),
    ];
    const level = levelOf(objects({ mode: 'push' }));
    expect(simulate(level, 1).hash).toBe(simulate(level, 0).hash);
  },
);

test('two responses on one target add up, as far as the top speed', () => {
  const speedUnder = (pull: number) => {
    const drivers = [300, 500].map((x) => mover(`driver${x}`, [x, 500], { movement_target: 'target' }));
    return after([...field([pull, 0], ...drivers), mover('target', [100, 200], null)], 0.5).body('target')
      .velocity.x;
  };
  expect([speedUnder(200), speedUnder(5000)]).toEqual(near([200, 3000]));
});

test('a target that is lifted for ever leaves the world', () => {
  const lifted = after([ground(), sensor('target'), mover('target', [900, 0], null)], 2);
  expect(lifted.body('target').gone).toBe('left_world');
});

test('a target that is destroyed is unresolved from then on', () => {
  const level = levelOf([
    ...field(DOWN, mover('sensor', [500, 500], { movement_target: 'target' })),
    mover('target', [900, 1000], null),
  ]);
  expect(simulate(level, 1).body('target').gone).toBe('left_world');
  expect(simulate(level, 2).hash).toBe(simulate(level, 1).hash);
});
