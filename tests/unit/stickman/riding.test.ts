import { expect, test } from 'vitest';
import { traceRoutes } from '../../../src-shared/analysis/jobs/routes.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { film } from '../../support/behaviours.ts';
import { withObject } from '../../support/levels.ts';
import { ride, type Ride } from '../../support/rides.ts';
import { advance, start } from '../../support/runs.ts';

test.each<[Ride, number]>([
  ['runs over a bridge', 1700],
  ['jumps on a bridge', 1700],
  ['jumps on and off a see-saw', 1560],
  ['rides a lift', 1300],
  ['walks up and down a ferry', 1400],
  ['jumps on and off a ferry', 1400],
  ['crosses a raft', 1460],
  ['waits for a gate', 1100],
])('he %s, and his route has no failure', (name, x) => {
  const [route] = traceRoutes({ blueprint: blueprintOf(ride(name)) });
  expect(route!.endings.map(({ failure }) => failure).filter(Boolean)).toEqual([]);
  expect(Math.abs(route!.endings.at(-1)!.position[0] - x)).toBeLessThan(24);
});

test('he gives up at a gate that is switched off', () => {
  const shut = withObject(ride('waits for a gate'), 'deck', {
    path: { points: [[0, -220]], starts_off: true },
  });
  expect(film(shut, 3).all('action_done')).toMatchObject([{ reason: 'blocked', by: 'deck' }]);
});

test('a jump with no target brings him down on the same part of a ferry', () => {
  const { last, body, all } = film(ride('jumps on a ferry'), 4);
  expect(all('landed')).toHaveLength(2);
  expect(last.position[0]).toBeCloseTo(body('deck').position[0], -1);
});

test('he jumps as high from a rising lift as from the ground', () => {
  const { frames, bodies } = film(ride('jumps in a fast lift'), 1.2);
  const heights = frames.map(({ position }, tick) => bodies[tick]![0]!.position[1] - 10 - position[1]);
  expect(Math.max(...heights)).toBeCloseTo(90, -1);
  expect(Math.min(...heights)).toBeGreaterThan(-1);
});

test('he keeps his seat on a bench that rides with him', () => {
  const { last, body, all } = film(ride('sits on a ferry'), 8);
  expect(all('action_done').map(({ reason }) => reason)).toEqual([undefined]);
  expect(last.planted).toEqual([false, false]);
  expect(Math.abs(last.joints.pelvis[0] - body('bench').position[0])).toBeLessThan(40);
});

test('he gets up on ground that keeps moving', () => {
  const { all, last } = film(ride('gets up on a ferry'), 6);
  expect(all('got_up')).toHaveLength(1);
  expect(last.position[1]).toBeCloseTo(790, 0);
});

test('he slides off a spinning platform once it is steeper than he can climb', () => {
  const { tickOf, last } = film(ride('is tipped off a spinner'), 5);
  expect((tickOf('airborne') / 60) * 20).toBeCloseTo(46, -1);
  expect(last).toMatchObject({ mode: 'ground', position: [expect.any(Number), 1000] });
});

test('water breaks a fall that would knock him down', () => {
  const level = ride('falls in a pond');
  expect(film(level, 3).all('ragdoll')).toEqual([]);
  expect(film(withObject(level, 'pond', { starts_off: true }), 3).all('ragdoll')).toHaveLength(1);
});

test('only a wind that is stronger than gravity lifts him', () => {
  const level = ride('is lifted by a wind');
  expect(film(level, 0.8).last.position[1]).toBeLessThan(800);
  expect(film(withObject(level, 'fan', { force: [0, -1000] }), 0.8).last.position[1]).toBe(1000);
});

test('a slow mover pushes him along on his feet', () => {
  const { all, last, body } = film(ride('is pushed by a slow mover'), 4);
  expect([all('ragdoll').length, all('flinch').length]).toEqual([0, 1]);
  expect(last.position[0] - body('deck').position[0]).toBeCloseTo(50 + 16.5, 0);
});

test.each<Ride>(['is hit by a fast mover', 'is pressed against a wall', 'is pressed from above'])(
  'he collapses when he %s',
  (name) => {
    expect(film(ride(name), 3).all('ragdoll')[0]).toMatchObject({ cause: 'hit' });
  },
);

test('a run that is cloned in the middle of a jump on a ferry goes on the same', () => {
  withRun(start(ride('jumps on a ferry')), (run) => {
    advance(run, 0.9);
    expect(run.stickmen()[0]!.mode).toBe('air');
    withRun(run.clone(), (copy) => {
      for (const each of [run, copy]) advance(each, 2);
      expect(copy.hash()).toBe(run.hash());
    });
  });
});
