import { expect, test } from 'vitest';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Joint, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { Run, withRun } from '../../../src-shared/sim/run.ts';
import { man } from '../../support/behaviours.ts';
import { ball, chain, hang, join, jointIn, pin, weld, zone } from '../../support/contraptions.ts';
import { block, ground, levelOf } from '../../support/levels.ts';
import { advance, simulate, start } from '../../support/runs.ts';

/** m/s². */
const G = 12;

const weight = block('weight', [1000, 600], [60, 60], 'metal', { mass: 10 });
const top: Vec = [1000, 300];
const tray = block('tray', [1000, 700], [300, 20], 'metal', { mass: 2 });

/** Each holds a known force, in newtons, on the joint named `joint`. */
const RIGS: Record<string, [number, (keys: Partial<Joint>) => SceneObject[]]> = {
  rope: [10 * G, (keys) => [weight, hang('joint', weight, top, keys)]],
  rod: [10 * G, (keys) => [weight, join('joint', 'rod', weight, weight.position, null, top, keys)]],
  hinge: [10 * G, (keys) => [weight, pin('joint', weight, null, [1000, 570], keys)]],
  'weld to the world': [10 * G, (keys) => [weight, weld('joint', weight, null, keys)]],
  'slider across gravity': [
    10 * G,
    (keys) => [weight, join('joint', 'slider', weight, weight.position, null, weight.position, keys)],
  ],
  'damped spring': [
    10 * G,
    (keys) => [weight, join('joint', 'spring', weight, weight.position, null, top, { damping: 1, ...keys })],
  ],
  'weld between parts': [
    10 * G,
    (keys) => [weight, tray, weld('joint', weight, tray, keys), weld('root', tray, null)],
  ],
  'two ropes in a V': [
    (10 * G) / Math.SQRT2,
    (keys) => [weight, hang('joint', weight, [700, 300], keys), hang('other', weight, [1300, 300])],
  ],
  'rope under a tray with a crate on it': [
    6 * G,
    (keys) => [
      tray,
      { ...weight, position: [1000, 660] },
      join('joint', 'rope', tray, [860, 700], null, [860, 300], keys),
      join('other', 'rope', tray, [1140, 700], null, [1140, 300]),
    ],
  ],
  'middle of a guarded chain': [
    10.3 * G,
    (keys) =>
      [weight, ...chain(top, [1000, 570], 6, [null, weight], { mass: 0.1 })].map((object) =>
        object.stage_object_id === 'pin3'
          ? ({ ...object, ...keys, stage_object_id: 'joint' } as Joint)
          : object,
      ),
  ],
};

function loadIn(level: Level, id: string, seconds = 3): number {
  return withRun(
    Run.start(blueprintOf(level), { loads: true }),
    (run) => (advance(run, seconds), jointIn(run, id).load!),
  );
}

test.each(Object.keys(RIGS))(
  '%s: shows its load, holds 0.8 of its breaking load and breaks at 1.25',
  (name) => {
    const [force, rig] = RIGS[name]!;
    expect(loadIn(levelOf(rig({})), 'joint') / force).toBeCloseTo(1, 1.3);
    const broken = (share: number) =>
      simulate(levelOf(rig({ breaks_at: force / share })), 3).events.filter(
        ({ type, id }) => type === 'joint_broken' && id === 'joint',
      );
    expect(broken(0.8)).toEqual([]);
    expect(broken(1.25)).toMatchObject([{ id: 'joint', by: 'load' }]);
  },
);

test('friction is told apart from the joint: a rope holds a crate on a slope with what friction leaves', () => {
  const slope = block('slope', [1000, 700], [800, 40], 'ice', {
    rotation: 30,
    roles: { motion: 'fixed', collides_with: ['props'] },
  });
  const crate = block('crate', [1020, 665.359], [40, 40], 'metal', { rotation: 30, mass: 10 });
  const winch = join('rail', 'slider', crate, crate.position, null, crate.position, {
    axis: 30,
    motor: { speed: -20 },
  });
  const rod = { ...winch, stage_object_id: 'joint' };
  const free = block('puller', [846.795, 565.359], [10, 10], 'metal', { rotation: 30, mass: 10 });
  const level = levelOf([
    slope,
    crate,
    free,
    { ...rod, stage_object_id: 'rail', a: 'puller' },
    join('joint', 'rope', crate, crate.position, free, free.position),
  ]);
  expect(loadIn(level, 'joint') / (10 * G * (0.5 + 0.25 * Math.sqrt(0.75)))).toBeCloseTo(1, 1.3);
});

test('a swinging weight pulls three times its weight at the bottom', () => {
  const level = levelOf([
    { ...weight, position: [1300, 300] },
    hang('joint', { ...weight, position: [1300, 300] }, top),
  ]);
  const peak = withRun(
    Run.start(blueprintOf(level), { loads: true }),
    (run) => (advance(run, 2), jointIn(run, 'joint').peakLoad!),
  );
  expect(peak / (30 * G)).toBeCloseTo(1, 1);
});

test('water and a stickman count in the load', () => {
  const bob = ball('bob', [1000, 600], 50, { mass: 10 });
  const pond = zone('pond', [1000, 700], [400, 400], { water: { density: 5 } });
  expect(
    loadIn(levelOf([bob, pond, hang('joint', bob, top)]), 'joint') / ((10 - 5 * Math.PI * 0.25) * G),
  ).toBeCloseTo(1, 1.3);
  expect(
    loadIn(levelOf([ground(), tray, weld('joint', tray, null), man([1000, 690])]), 'joint') / (5 * G),
  ).toBeCloseTo(1, 1.3);
});

test('measuring loads changes nothing in a run, and is skipped where nothing can break', () => {
  const level = levelOf([weight, ...chain([700, 300], [970, 600], 6, [null, weight])]);
  const measured = withRun(
    Run.start(blueprintOf(level), { loads: true }),
    (run) => (advance(run, 2), run.hash()),
  );
  withRun(start(level), (run) => {
    advance(run, 2);
    expect([run.hash(), jointIn(run, 'pin0').load]).toEqual([measured, null]);
  });
});
