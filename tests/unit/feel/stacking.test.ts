import { describe, expect, test } from 'vitest';
import { ofType } from '../../../src-shared/feel/effect.ts';
import type { Feel } from '../../../src-shared/feel/feel.ts';
import { traumaOf } from '../../../src-shared/feel/shake.ts';
import { LONGEST_HITSTOP } from '../../../src-shared/feel/time.ts';
import { length } from '../../../src-shared/math/vec.ts';
import { onObject, stage, withLimits } from '../../support/feel.ts';

const close = (...numbers: number[]) => numbers.map((number) => expect.closeTo(number, 6) as unknown);

/** At its peak from the start, for a second. */
const STEADY = { attack: 0, hold: 1 };

describe('shake', () => {
  const trauma = (feel: Feel) => traumaOf(ofType(feel.frame().playing, 'shake'));
  const shake = (amount: number, rest = {}) => ({ type: 'shake', trauma: amount, duration: 1, ...rest });

  test('trauma adds up, and stops at 1', () => {
    const { feel, play, wait } = stage(withLimits({ shake_budget: 1, shake_fatigue: 0 }));
    play([shake(0.2), shake(0.3)]);
    expect(trauma(feel)).toBeCloseTo(0.5);
    wait(1);
    play([shake(0.9), shake(0.9)]);
    expect(trauma(feel)).toBeCloseTo(1);
    // What was over the top is not stored up for later.
    wait(30);
    expect(trauma(feel)).toBeCloseTo(0.5, 1);
  });

  test('a tick lets in no more than its budget, and the next has a new one', () => {
    const { feel, play, wait } = stage(withLimits({ shake_budget: 0.3, shake_fatigue: 0 }));
    play([shake(0.2), shake(0.2), shake(0.2)]);
    expect(trauma(feel)).toBeCloseTo(0.3);
    wait(1);
    play(shake(0.2));
    expect(trauma(feel)).toBeCloseTo(0.3 * (59 / 60) + 0.2);
  });

  test('fatigue deadens trauma that comes in a crowd, and wears off', () => {
    const { feel, play, wait } = stage(
      withLimits({ shake_budget: 1, shake_fatigue: 2.5, fatigue_seconds: 1 }),
    );
    play([shake(0.4), shake(0.4)]);
    expect(trauma(feel)).toBeCloseTo(0.4 + 0.2);
    wait(61);
    play(shake(0.4));
    expect(trauma(feel)).toBeCloseTo(0.4);
  });

  test('the camera moves by the square of the trauma, within the limits', () => {
    const path = (amount: number) => {
      const { play, wait, view } = stage(withLimits({ shake_budget: 1, shake_pixels: 20, shake_degrees: 2 }));
      play(shake(amount));
      return Array.from({ length: 20 }, () => (wait(1), view()));
    };
    const [half, full] = [path(0.5), path(1)];
    expect(full.map(({ shift }) => shift[0])).toEqual(close(...half.map(({ shift }) => shift[0] * 4)));
    const widest = Math.max(...full.flatMap(({ shift }) => shift.map(Math.abs)));
    expect(widest).toBeGreaterThan(8);
    expect(widest).toBeLessThanOrEqual(20);
    expect(Math.max(...full.map(({ roll }) => Math.abs(roll)))).toSatisfy(
      (roll: number) => roll > 0.5 && roll <= 2,
    );
  });

  test('leans add up, and die away apart from the trauma', () => {
    const { feel, play, wait, view } = stage(withLimits({ shake_pixels: 0 }));
    play(shake(0.5, { bias: 6, bias_duration: 0.1 }));
    play(shake(0, { bias: 8, bias_duration: 0.1 }), onObject('box', [0, 1]));
    expect(view().shift).toEqual(close(6, 8));
    wait(7);
    expect(length(view().shift)).toBe(0);
    expect(trauma(feel)).toBeGreaterThan(0.4);
  });
});

describe('punch', () => {
  const punch = { type: 'punch', x: 10, frequency: 2, damping: 0.3 };

  test('impulses add into the velocity of one damped spring', () => {
    const { play, wait, view } = stage();
    const omega = 2 * Math.PI * 2;
    const swings = (kicks: number[], impulse: number) => {
      let [x, velocity] = [0, 0];
      return Array.from({ length: 60 }, (_, tick) => {
        if (kicks.includes(tick)) velocity += impulse;
        for (let part = 0; part < 2000; part++) {
          velocity -= (omega * omega * x + 2 * 0.3 * omega * velocity) / 120_000;
          x += velocity / 120_000;
        }
        return x;
      });
    };
    const expected = swings([0, 9], 10 / Math.max(...swings([0], 1)));
    expected.forEach((x, tick) => {
      if (tick === 0 || tick === 9) play(punch);
      wait(1);
      expect(view().shift[0]).toBeCloseTo(x, 0);
    });
  });

  test.each([
    [0.3, true],
    [1, false],
  ])(
    'with a damping of %s, the first swing is as written; it swings back past rest: %s',
    (damping, overshoots) => {
      const { play, wait, view } = stage();
      play({ ...punch, damping, zoom: 0.1 });
      const views = Array.from({ length: 140 }, () => (wait(1), view()));
      expect(Math.max(...views.map(({ shift }) => shift[0]))).toBeCloseTo(10, 1);
      expect(Math.max(...views.map(({ zoom }) => zoom))).toBeCloseTo(1.1, 2);
      expect(views.some(({ shift }) => shift[0] < -0.01)).toBe(overshoots);
    },
  );

  test("impulses in the world, in the object's frame and along the hit play together", () => {
    const { play, wait, look } = stage();
    const inSpace = (space: string, x: number) => ({ ...punch, target: 'object', space, x });
    play([inSpace('world', 10), inSpace('local', 20), inSpace('hit', 30)], onObject('box', [0, 1]));
    wait(5);
    const [unit] = look().shift;
    expect(unit).toBeGreaterThan(5);
    expect([...look().shift, ...look().localShift]).toEqual(close(unit, 3 * unit, 2 * unit, 0));
  });
});

describe('time', () => {
  const ramp = (scale: number, priority = 0, rest = {}) => ({
    type: 'time_scale',
    scale,
    priority,
    ...STEADY,
    ...rest,
  });

  test('the ramp of the highest priority wins, and the other takes over when it ends', () => {
    const { feel, play, wait } = stage();
    play([ramp(0.2), ramp(0.7, 5, { hold: 0.1, release: 0.01 })]);
    expect(feel.worldRate).toBeCloseTo(0.7);
    wait(10);
    expect(feel.worldRate).toBeCloseTo(0.2);
  });

  test('of equal priorities, the slowest wins', () => {
    const { feel, play } = stage();
    play([ramp(0.6), ramp(0.3), ramp(2)]);
    expect(feel.worldRate).toBeCloseTo(0.3);
  });

  test('a hitstop multiplies with a ramp and leaves it as it was', () => {
    const { play, wait } = stage();
    play([ramp(0.5), { type: 'hitstop', ticks: 3 }]);
    expect(wait(5)).toEqual([0, 0, 0, 0.5, 0.5]);
  });

  test.each([
    ['longest', 2, 6],
    ['longest', 9, 9],
    ['add', 2, 8],
    ['add', 30, LONGEST_HITSTOP],
    ['restart', 2, 2],
  ])('a hitstop set to %s, of %i ticks, on one of 6 holds for %i', (stacking, ticks, held) => {
    const { play, wait } = stage();
    play([
      { type: 'hitstop', ticks: 6 },
      { type: 'hitstop', ticks, stacking },
    ]);
    expect(wait(40).filter((rate) => rate === 0)).toHaveLength(held);
  });

  test.each([
    [{ clock: 'scaled' }, 3],
    [{ clock: 'scaled', ignore_hitstop: true }, 5],
    [{ clock: 'scaled', ignore_time_scale: true }, 6],
    [{ clock: 'unscaled' }, 10],
  ])('in ten ticks at half speed, four of them held, %o ages by %i', (clock, ticks) => {
    const { feel, play, wait } = stage();
    play([ramp(0.5), { type: 'hitstop', ticks: 4 }, { type: 'flash', ...STEADY, ...clock }]);
    wait(10);
    expect(ofType(feel.frame().playing, 'flash')[0]!.age * 60).toBeCloseTo(ticks);
  });

  test("an object's time scale slows only its own effects", () => {
    const { feel, play, wait } = stage();
    play([ramp(0.25, 0, { target: 'object' }), { type: 'squash', ...STEADY }]);
    play({ type: 'squash', ...STEADY }, onObject('other'));
    expect(wait(8)).toEqual(Array.from({ length: 8 }, () => 1));
    expect(ofType(feel.frame().playing, 'squash').map(({ age }) => age * 60)).toEqual(close(2, 8));
  });

  test('a ramp on the scaled clock waits out a hitstop, but does not slow itself', () => {
    const { play, wait } = stage();
    play([ramp(0.1, 0, { clock: 'scaled', hold: 0.1, release: 0.01 }), { type: 'hitstop', ticks: 4 }]);
    expect(wait(30).indexOf(1)).toBe(4 + 7);
  });
});

describe('flashes and pulses', () => {
  const flash = (target: string, colour: string, strength: number, rest = {}) => ({
    type: 'flash',
    target,
    colour,
    strength,
    ...STEADY,
    ...rest,
  });

  test('an object shows whichever flash is the strongest in that frame', () => {
    const { play, wait, look } = stage();
    play([flash('object', '#ff0000', 0.9, { hold: 0, release: 0.2 }), flash('object', '#0000ff', 0.4)]);
    expect(look().flash).toEqual({ colour: '#ff0000', alpha: 0.9 });
    wait(9);
    expect(look().flash).toEqual({ colour: '#0000ff', alpha: 0.4 });
  });

  test("the screen's strongest flash owns the colour", () => {
    const { play, view } = stage();
    play([flash('screen', '#ff0000', 0.3), flash('screen', '#00ff00', 0.5), flash('screen', '#0000ff', 0.4)]);
    expect(view().flash).toEqual({ colour: '#00ff00', alpha: 0.5 });
  });

  test('vignettes, chromatic pulses and each motor take the greatest, not the sum', () => {
    const { play, view } = stage();
    for (const type of ['vignette', 'chromatic'])
      play([0.3, 0.6, 0.2].map((strength) => ({ type, strength, ...STEADY })));
    play([
      { type: 'rumble', low: 0.7, high: 0.1 },
      { type: 'rumble', low: 0.2, high: 0.4 },
    ]);
    expect(view()).toMatchObject({
      vignette: { alpha: 0.6 },
      chromatic: 0.6,
      rumble: { low: 0.7, high: 0.4 },
    });
  });
});

test.each([
  ['multiply', [1.2 * 0.5 * 1.1, 0.8 * 1.5 * 0.9]],
  ['strongest', [0.5, 1.5]],
  ['replace', [1.1, 0.9]],
])('squashes set to %s', (stacking, expected) => {
  const { play, look } = stage();
  for (const [x, y] of [
    [1.2, 0.8],
    [0.5, 1.5],
    [1.1, 0.9],
  ])
    play({ type: 'squash', x, y, stacking, ...STEADY });
  const total = [0, 1].map((axis) =>
    look().stretches.reduce((product, { scale }) => product * scale[axis]!, 1),
  );
  expect(total).toEqual(close(...expected));
});

describe('knockback', () => {
  const knock = (distance: number, rest = {}) => ({ type: 'knockback', distance, ...STEADY, ...rest });

  test('knockbacks add up, as far as the limit', () => {
    const { play, look } = stage(withLimits({ knockback: 10 }));
    play(knock(3));
    play(knock(4), onObject('box', [0, 1]));
    expect(look().knockback).toEqual(close(3, 4));
    play(knock(9));
    play(knock(12), onObject('box', [0, 1]));
    expect(look().knockback).toEqual(close(6, 8));
  });

  test('it dies away along quad_out unless told otherwise, and is an output apart from the shift', () => {
    const { play, wait, look } = stage();
    play(knock(20, { hold: 0, release: 1 }));
    wait(30);
    expect(look()).toMatchObject({ knockback: close(5, 0), shift: [0, 0] });
  });
});
