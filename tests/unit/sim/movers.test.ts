import { expect, test } from 'vitest';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Effect, MoverPath } from '../../../src-shared/model/scene.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { man, rule, wait, walkTo } from '../../support/behaviours.ts';
import { bodyIn, join, mover } from '../../support/contraptions.ts';
import { block, ground, levelOf, motion } from '../../support/levels.ts';
import { advance, simulate, start } from '../../support/runs.ts';

const deck = (path: MoverPath) => mover('deck', [1000, 800], [240, 20], { path });
const corners: Vec[] = [
  [200, 0],
  [200, -100],
];

function expectAt(position: Vec, wanted: Vec, within = 0.1) {
  expect(distance(position, wanted), JSON.stringify(position)).toBeLessThan(within);
}

test.each<[Partial<MoverPath>, number, Vec]>([
  [{}, 1, [1100, 800]],
  [{}, 3.5, [1200, 750]],
  [{}, 6, [1000, 800]],
  [{ mode: 'once' }, 9, [1200, 700]],
  [{ mode: 'loop' }, 3 + 134 / 120, [1100, 750]],
  [{ pause: 1 }, 2.9, [1200, 800]],
  [{ ease: true }, 0.5, [1031.25, 800]],
  [{ starts_off: true }, 2, [1000, 800]],
])('a path with %j, after %s s', (keys, seconds, wanted) => {
  expectAt(
    simulate(levelOf([deck({ points: corners, speed: 100, ...keys })]), seconds).body('deck').position,
    wanted,
  );
});

test('a spinning prop turns at its speed, and bats what it meets', () => {
  const level = levelOf(
    [mover('sail', [1000, 500], [400, 20], { spin: 90 }), block('crate', [1150, 560], [40, 40], 'metal')],
    { gravity: [0, 0] },
  );
  const result = simulate(level, 0.5);
  expect(result.body('sail').rotation).toBeCloseTo(45, 2);
  expect(result.body('crate').velocity.y).toBeGreaterThan(150);
});

test.each<[string, Vec, number]>([
  ['up', [0, -400], 200],
  ['across', [600, 0], 200],
  ['aslant', [400, -300], 250],
  ['slowly', [20, 0], 2],
])('a crate stays on an eased lift that goes %s, for ten round trips', (_, to, speed) => {
  const level = levelOf([
    deck({ points: [to], speed, ease: true, pause: 0.5 }),
    block('crate', [1000, 760], [60, 60]),
  ]);
  withRun(start(level), (run) => {
    let furthest = 0;
    for (let tick = 0; tick < 10 * run.blueprint.movers[0]!.period; tick++) {
      run.step();
      const [x, y] = bodyIn(run, 'deck').position;
      furthest = Math.max(furthest, distance(bodyIn(run, 'crate').position, [x, y - 40]));
    }
    expect(furthest).toBeLessThan(5);
    expect(bodyIn(run, 'crate').health).toBe(1);
  });
});

test.each<[Vec]>([[[400, 0]], [[0, -400]], [[0, 200]]])(
  'a tower rides to %j and back with no easing, and stands',
  (to) => {
    const storeys = [0, 1, 2].map((storey) => block(`storey${storey}`, [1000, 750 - storey * 80], [30, 80]));
    const { body } = simulate(levelOf([deck({ points: [to], speed: 300 }), ...storeys]), 9);
    const [x, y] = body('deck').position;
    expectAt(body('storey2').position, [x, y - 210], 3);
  },
);

test('a mover slides out from under a plank that also lies on firm ground', () => {
  const objects = [
    ground(),
    mover('deck', [1000, 990], [100, 20], { path: { points: [[-500, 0]], speed: 600 } }),
  ];
  const level = levelOf([
    ...objects,
    block('wall', [1400, 990], [400, 20], 'stone', motion('fixed')),
    block('plank', [1300, 970], [600, 20]),
  ]);
  expectAt(simulate(level, 0.6).body('plank').position, [1300, 970], 2);
});

test('a slow mover takes along what hangs from it', () => {
  const [lift, crate] = [deck({ points: [[0, -100]], speed: 3 }), block('crate', [1000, 900], [40, 40])];
  const result = simulate(
    levelOf([lift, crate, join('rope', 'rope', crate, crate.position, lift, lift.position)]),
    10,
  );
  expectAt(result.body('crate').position, [1000, 870], 1);
});

test('a stickman rides a lift down and across, and walks on it', () => {
  const level = levelOf([
    ground(),
    mover('deck', [1000, 300], [400, 20], { path: { points: [[300, 600]], speed: 400, mode: 'once' } }),
    man([1000, 290], [wait(2), walkTo(1400)]),
  ]);
  withRun(start(level), (run) => {
    expect(advance(run, 4).filter(({ type }) => type === 'airborne')).toEqual([]);
    expectAt(run.stickmen()[0]!.position, [1400, 890], 2);
  });
});

test.each<[Effect['do'][], number]>([
  [['stop'], 1100],
  [['reverse'], 1000],
  [['toggle', 'toggle'], 1200],
  [['stop', 'reverse', 'start'], 1000],
])('rules that %j a path after a second', (effects, x) => {
  const rules = [
    rule(
      { on: 'timer', seconds: 1 },
      effects.map((kind) => ({ do: kind, object: 'deck' })),
    ),
  ];
  expectAt(
    simulate(levelOf([deck({ points: [[900, 0]], speed: 100 })], { rules }), 2).body('deck').position,
    [x, 800],
  );
});

test('a path that is travelled once sets off back as soon as it is reversed, and then lets the level sleep', () => {
  const rules = [rule({ on: 'timer', seconds: 5 }, [{ do: 'reverse', object: 'deck' }])];
  withRun(start(levelOf([deck({ points: [[100, 0]], speed: 100, mode: 'once' })], { rules })), (run) => {
    advance(run, 5.5);
    expectAt(bodyIn(run, 'deck').position, [1050, 800]);
    expect(run.asleep).toBe(false);
    for (let tick = 0; tick < toTicks(1); tick++) run.step();
    expect(run.asleep).toBe(true);
  });
});
