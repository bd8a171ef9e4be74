import { describe, expect, test } from 'vitest';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { toSeconds, toTicks } from '../../../src-shared/sim/constants.ts';
import { withRun, type Run } from '../../../src-shared/sim/run.ts';
import { rule } from '../../support/behaviours.ts';
import { ball, bodyIn, chain, hang, join, jointIn, pin, weld } from '../../support/contraptions.ts';
import { block, ground, levelOf, motion, sling } from '../../support/levels.ts';
import { advance, shotAt, simulate, start } from '../../support/runs.ts';

const GRAVITY = 1200;

/** A reading after each tick. */
function readings(level: Level, seconds: number, read: (run: Run) => number): number[] {
  return withRun(start(level), (run) =>
    Array.from({ length: toTicks(seconds) }, () => (run.step(), read(run))),
  );
}

/** The mean seconds between the times at which the readings rise through `middle`. */
function periodOf(values: number[], middle: number): number {
  const rises = values.flatMap((value, tick) =>
    tick > 0 && values[tick - 1]! < middle && value >= middle
      ? tick - (value - middle) / (value - values[tick - 1]!)
      : [],
  );
  expect(rises.length).toBeGreaterThan(2);
  return toSeconds((rises.at(-1)! - rises[0]!) / (rises.length - 1));
}

const expectWithin = (share: number, value: number, wanted: number) =>
  expect(Math.abs(value / wanted - 1), `${value} against ${wanted}`).toBeLessThan(share);

describe('against the textbook', () => {
  test.each(['rope', 'rod', 'hinge'] as const)('a pendulum on a %s has its period', (kind) => {
    const top: Vec = [1000, 200];
    const bob = block('bob', [1040, 598], [20, 20], 'metal');
    const joint =
      kind === 'hinge' ? pin('joint', bob, null, top) : join('joint', kind, bob, bob.position, null, top);
    const xs = readings(levelOf([bob, joint]), 16, (run) => bodyIn(run, 'bob').position[0]);
    expectWithin(0.03, periodOf(xs, 1000), 2 * Math.PI * Math.sqrt(distance(top, bob.position) / GRAVITY));
  });

  test.each([
    [0.5, 1],
    [2, 50],
    [5, 0.2],
  ])('a spring of %s Hz has that frequency under %s kg', (frequency, mass) => {
    const bob = block('bob', [1000, 500], [40, 40], 'metal', { mass });
    const spring = join('spring', 'spring', bob, bob.position, null, [1000, 200], {
      frequency,
      damping: 0,
      length: 260,
    });
    const ys = readings(
      levelOf([bob, spring], { gravity: [0, 0] }),
      5 / frequency,
      (run) => bodyIn(run, 'bob').position[1],
    );
    expectWithin(0.03, 1 / periodOf(ys, 460), frequency);
  });

  test.each([1, 90, -360])('a motor turns a sail, off its centre, at %s degrees a second', (speed) => {
    const sail = block('sail', [1100, 500], [300, 20]);
    const level = levelOf([sail, pin('hub', sail, null, [1000, 500], { motor: { speed } })]);
    const turns = readings(level, 5, (run) => bodyIn(run, 'sail').rotation);
    for (let tick = 30; tick < turns.length; tick += 15)
      expectWithin(0.03, wrapDegrees(turns[tick]! - turns[tick - 15]!) * 4, speed);
  });

  test('a slider’s motor lifts a load at its speed, and stops at its limit', () => {
    const deck = block('deck', [1000, 800], [200, 20], 'metal', { rotation: 180 });
    const keys = { axis: -90, limits: [0, 300] as Vec, motor: { speed: 100 } };
    const level = levelOf([
      deck,
      block('crate', [1000, 750], [80, 80]),
      join('rail', 'slider', deck, deck.position, null, deck.position, keys),
    ]);
    expectWithin(0.03, 800 - simulate(level, 2).body('deck').position[1], 200);
    expect(distance(simulate(level, 5).body('deck').position, [1000, 500])).toBeLessThan(1);
  });
});

test('a chain of 12 links stretches by under 3% under a ball of 250 times a link’s mass', () => {
  const weight = ball('ball', [1520, 300], 40, { mass: 25 });
  const level = levelOf([weight, ...chain([1000, 300], [1480, 300], 12, [null, weight], { mass: 0.1 })]);
  const lengths = readings(level, 8, (run) => {
    const pins = run.joints().toSorted((a, b) => Number(a.spec.id.slice(3)) - Number(b.spec.id.slice(3)));
    return 480 + pins.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  });
  expect(Math.max(...lengths)).toBeLessThan(480 * 1.03);
});

test('a chain whose link is destroyed drops its ball', () => {
  const weight = ball('ball', [1000, 540], 40);
  const rules = [rule({ on: 'timer', seconds: 0.5 }, [{ do: 'remove', object: 'link3' }])];
  const result = simulate(
    levelOf([ground(), weight, ...chain([1000, 200], [1000, 500], 6, [null, weight])], { rules }),
    3,
  );
  expect(result.idsOf('joint_broken')).toEqual(['pin3', 'pin4']);
  expect(result.body('ball').position[1]).toBeCloseTo(960, -1);
});

test.each([0.5, 20])('a stopped motor holds out an arm with %s kg at its end, and lets it sleep', (mass) => {
  const [arm, weight] = [block('arm', [1150, 500], [300, 20]), ball('weight', [1300, 500], 30, { mass })];
  const hub = pin('hub', arm, null, [1000, 500], { motor: { speed: 90, starts_off: true } });
  withRun(start(levelOf([arm, weight, weld('weld', weight, arm), hub])), (run) => {
    advance(run, 5);
    expect(bodyIn(run, 'weight').position[1] - 500).toBeLessThan(1);
    expect(run.asleep).toBe(true);
  });
});

describe('welds', () => {
  const planks = Array.from({ length: 10 }, (_, at) => block(`plank${at}`, [560 + at * 120, 500], [120, 20]));
  const welds = planks.slice(1).map((plank, at) => weld(`weld${at}`, plank, planks[at]!));
  const wall = block('wall', [480, 500], [60, 200], 'stone', motion('fixed'));

  test.each([
    ['the world', null],
    ['a wall', wall],
  ])('ten planks welded to %s droop by under a unit', (_, to) => {
    const level = levelOf([wall, ...planks, ...welds, weld('root', planks[0]!, to)]);
    expect(Math.max(...readings(level, 5, (run) => bodyIn(run, 'plank9').position[1]))).toBeLessThan(501);
  });

  test('what lies beyond a destroyed plank falls as one, and the rest stays', () => {
    const rules = [rule({ on: 'timer', seconds: 0.2 }, [{ do: 'remove', object: 'plank4' }])];
    const { body } = simulate(
      levelOf([ground(), ...planks, ...welds, weld('root', planks[0]!, null)], { rules }),
      0.8,
    );
    expect(body('plank3').position[1]).toBeCloseTo(500, 0);
    expect(body('plank5').position[1]).toBeGreaterThan(650);
    expect(distance(body('plank5').position, body('plank9').position)).toBeCloseTo(480, 1);
  });

  test('a start-still part holds what is welded to it until either is hit', () => {
    const held = block('held', [1000, 700], [60, 60], 'metal', motion('start_still'));
    const loose = block('loose', [900, 700], [140, 60], 'metal');
    const level = levelOf([ground(), sling(['red']), held, loose, weld('weld', loose, held)]);
    expect(simulate(level, 1).body('loose').position[1]).toBeCloseTo(700, 2);
    const hit = simulate(level, 3, [shotAt(level, [830, 700])]);
    expect(hit.idsOf('released')).toEqual(['held', 'loose']);
    expect(hit.body('held').position[1]).toBeGreaterThan(850);
  });

  test('a rule pushes a welded group once, however many parts it has', () => {
    const parts = planks.slice(0, 3).map((plank) => ({ ...plank, parent: 'raft' }));
    const rules = [rule({ on: 'start' }, [{ do: 'push', object: 'raft', velocity: [100, 0] }])];
    const level = levelOf([{ type: 'group', stage_object_id: 'raft' }, ...parts, ...welds.slice(0, 2)], {
      rules,
      gravity: [0, 0],
    });
    expect(simulate(level, 1).body('plank1').velocity.x).toBeCloseTo(100, 1);
  });

  test('a balloon that is welded to a crate lifts it by the difference of their weights', () => {
    const crate = block('crate', [1000, 800], [40, 40], 'wood', { mass: 1 });
    const balloon = ball('balloon', [1000, 750], 30, { mass: 1, gravity_scale: -2 });
    expectWithin(
      0.03,
      simulate(levelOf([crate, balloon, weld('weld', balloon, crate)]), 0.5).body('crate').velocity.y,
      -300,
    );
  });
});

test.each([
  [[-20, 30], 30],
  [[100, -10], 90],
  [[-250, 45], 45],
])('a hinge with limits %j lets a tilted arm fall by %s degrees', (limits, fall) => {
  const arm = block('arm', [1100, 500], [20, 200], 'wood', { rotation: -90 });
  const level = levelOf([
    arm,
    pin('pin', arm, null, [1000, 500], { limits: limits as Vec, motor: { speed: 0, strength: 0.3 } }),
  ]);
  expect(Math.abs(simulate(level, 20).body('arm').rotation + 90 - fall)).toBeLessThan(1.5);
});

test('joined things pass through each other unless the joint says that they collide', () => {
  const restsAt = (collide: boolean) => {
    const [shelf, crate] = [
      block('shelf', [1000, 600], [300, 40], 'stone', motion('fixed')),
      block('crate', [1000, 500], [40, 40], 'metal'),
    ];
    const rope = join('rope', 'rope', crate, crate.position, shelf, shelf.position, { length: 200, collide });
    return simulate(levelOf([shelf, crate, rope]), 3).body('crate').position[1];
  };
  expect(restsAt(true)).toBeCloseTo(560, 0);
  expect(restsAt(false)).toBeCloseTo(800, 0);
});

test.each([false, true])(
  'a cart drives at its wheels’ speed and rides level, with its ends swapped: %s',
  (swapped) => {
    const body = block('body', [500, 930], [200, 30]);
    const wheels = [
      ball('rear', [430, 970], 30, { material: 'wood' }),
      ball('front', [570, 970], 30, { material: 'wood' }),
    ];
    const axles = wheels.map((wheel, at) => {
      const [a, b] = swapped ? [body, wheel] : [wheel, body];
      return join(`axle${at}`, 'wheel', a, wheel.position, b, wheel.position, { motor: { speed: 360 } });
    });
    const cart = simulate(levelOf([ground(), body, ...wheels, ...axles]), 4);
    expectWithin(0.03, cart.body('body').velocity.x, 2 * Math.PI * 30);
    expect(cart.body('body').position[1]).toBeCloseTo(930 + GRAVITY / (8 * Math.PI * 8 * Math.PI), 0);
    expect(cart.body('front').position[0] - cart.body('body').position[0]).toBeCloseTo(70, 0);
  },
);

describe('cutting', () => {
  const weight = block('weight', [1000, 700], [60, 60], 'metal');
  const hanging = (cuttable: boolean, bird: 'red' | 'bomb' = 'red') =>
    levelOf([ground(), sling([bird]), weight, hang('rope', weight, [1000, 300], { cuttable })]);

  test('a bird that crosses a cuttable rope cuts it, and flies on', () => {
    const result = simulate(hanging(true), 2, [shotAt(hanging(true), [1000, 500])]);
    const cut = result.events.find((event) => event.type === 'joint_broken')!;
    expect(cut).toMatchObject({ id: 'rope', by: 'cut' });
    expect(distance(cut.point, [1000, 500])).toBeLessThan(25);
    expect(result.body('weight').position[1]).toBeCloseTo(970, 0);
  });

  test('it cuts no other rope, and none that it misses', () => {
    expect(simulate(hanging(false), 2, [shotAt(hanging(false), [1000, 500])]).idsOf('joint_broken')).toEqual(
      [],
    );
    expect(simulate(hanging(true), 2, [shotAt(hanging(true), [1000, 250])]).idsOf('joint_broken')).toEqual(
      [],
    );
  });

  test('a blast cuts it', () => {
    const level = hanging(true, 'bomb');
    const result = simulate(level, 2, [shotAt(level, [880, 400], 0)]);
    expect(result.events.find(({ type }) => type === 'joint_broken')!.tick).toBe(
      result.events.find(({ type }) => type === 'exploded')!.tick,
    );
  });
});

test('what swings out of the world on its rope is not lost', () => {
  const weight = block('weight', [2000, 100], [40, 40], 'metal');
  expect(simulate(levelOf([weight, hang('rope', weight, [2390, 100])]), 5).idsOf('destroyed')).toEqual([]);
});

test('a copy of a run goes on as the run does, through a cut, a broken weld and a motor', () => {
  const [left, right] = [block('left', [940, 700], [120, 30]), block('right', [1060, 700], [120, 30])];
  const sail = block('sail', [1400, 700], [200, 20], 'metal');
  const objects = [
    left,
    right,
    sail,
    weld('weld', left, right, { breaks_at: 15 }),
    pin('hub', sail, null, sail.position, { motor: { speed: 90 } }),
  ];
  const level = levelOf([
    ground(),
    sling(['red']),
    ...objects,
    hang('rope', left, [1000, 300], { cuttable: true }),
  ]);
  withRun(start(level), (run) => {
    run.launch(shotAt(level, [970, 500]));
    run.step();
    for (let stretch = 0; stretch < 30; stretch++) {
      withRun(run.clone(), (copy) => {
        expect(advance(copy, 0.1)).toEqual(advance(run, 0.1));
        expect(copy.hash()).toBe(run.hash());
      });
    }
    expect([jointIn(run, 'rope').broken, jointIn(run, 'hub').driving]).toEqual(['cut', 1]);
  });
});
