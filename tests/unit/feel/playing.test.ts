import { expect, test } from 'vitest';
import recipeSchema from '../../../schemas/recipe.schema.json' with { type: 'json' };
import { decay, ease } from '../../../src-shared/feel/easing.ts';
import { Feel, MAX_EFFECTS } from '../../../src-shared/feel/feel.ts';
import { FeelPacer } from '../../../src-shared/feel/pacing.ts';
import { between, seededRandom } from '../../../src-shared/math/random.ts';
import type { Ease } from '../../../src-shared/model/scene.ts';
import { MIX, onObject, recipeOf, stage } from '../../support/feel.ts';

const EASES = recipeSchema.definitions.Ease.enum as Ease[];
const TYPES = recipeSchema.definitions.FeelStep.properties.type.enum;

const BASELINE = {
  view: {
    shift: [0, 0],
    roll: 0,
    zoom: 1,
    flash: null,
    vignette: null,
    chromatic: 0,
    rumble: { low: 0, high: 0 },
  },
  objects: new Map(),
  playing: [],
};

const playingTypes = (feel: Feel) => feel.frame().playing.map(({ step }) => step.type);

test.each(EASES)('%s runs from 0 to 1 without a jump', (name) => {
  const values = Array.from({ length: 1001 }, (_, index) => ease(name, index / 1000));
  expect([values[0], values[1000]]).toEqual([0, 1]);
  expect(Math.max(...values.slice(1).map((value, index) => Math.abs(value - values[index]!)))).toBeLessThan(
    0.02,
  );
});

test('decay is the exponential', () => {
  for (const x of [0, 0.01, 1, 8]) expect(decay(x) / Math.exp(-x)).toBeCloseTo(1, 6);
});

test.each([
  [true, [5, 15, 15, 5, 5, 15]],
  [false, [5, 15, 5, 15, 5, 15]],
])('a tween of three passes, with yoyo %s', (yoyo, expected) => {
  const { play, wait, look } = stage();
  play({ type: 'tween', property: 'x', amount: 20, duration: 0.2, passes: 3, ease: 'linear', yoyo });
  const seen = expected.map((_, index) => (wait(index === 0 ? 3 : 6), Math.round(look().shift[0])));
  expect(seen).toEqual(expected);
  wait(3);
  expect(look()).toBeUndefined();
});

test('a step waits for its time', () => {
  const { play, wait } = stage();
  play({ type: 'hitstop', ticks: 2, at: 0.05 });
  expect(wait(6)).toEqual([1, 1, 1, 0, 0, 1]);
});

test.each([
  [100, 0.8],
  [300, 0.4],
  [500, 0],
])('%i units from the listener, the screen gets %s, and the object all of it', (x, strength) => {
  const { play, view, look } = stage();
  const steps = [{ type: 'chromatic', strength: 0.8 }, { type: 'flash' }];
  play(steps, { ...onObject('box'), point: [x, 0] }, { near: 100, far: 500 });
  expect([view().chromatic, look().flash?.alpha]).toEqual([strength, 0.8]);
});

test.each([
  ['quiet', 0.1],
  ['muted', 0],
  ['constructor', 0.4],
])('the channel %s, the intensity and the strength multiply', (channel, chromatic) => {
  const { play, view } = stage({ channels: { quiet: 0.25, muted: 0 }, intensity: 2 });
  play({ type: 'chromatic', strength: 0.4 }, { ...onObject('box'), strength: 0.5 }, { channel });
  expect(view().chromatic).toBe(chromatic);
});

test('an intensity of 0 plays nothing, and reduced motion no shake or flash', () => {
  const all = TYPES.map((type) => ({ type }));
  const [off, reduced] = [stage({ intensity: 0 }), stage({ reducedMotion: true })];
  off.play(all);
  reduced.play(all);
  expect(off.feel.active).toBe(false);
  expect(TYPES.filter((type) => !playingTypes(reduced.feel).includes(type as never))).toEqual([
    'shake',
    'punch',
    'flash',
    'vignette',
    'chromatic',
  ]);
});

test('a cooldown holds back the steps on the screen and on time, but no others', () => {
  const { feel, play, wait } = stage();
  const again = () => {
    const before = playingTypes(feel).length;
    play(
      [
        { type: 'vignette', hold: 5 },
        { type: 'time_scale', hold: 5 },
        { type: 'flash', hold: 5 },
      ],
      onObject('box'),
      {
        cooldown: 0.1,
      },
    );
    return playingTypes(feel).slice(before);
  };
  expect(again()).toHaveLength(3);
  wait(5);
  expect(again()).toEqual(['flash']);
  wait(1);
  expect(again()).toHaveLength(3);
});

test('after 1,000 overlapping effects end, everything is exactly its baseline', () => {
  const random = seededRandom(6);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const feel = new Feel();
  const pacer = new FeelPacer(feel);
  let [most, touched] = [0, 0];
  for (let played = 0; played < 1000; played++) {
    const type = pick(TYPES);
    const step = {
      type,
      at: pick([0, random() / 2]),
      ease: pick(EASES),
      clock: pick(['scaled', 'unscaled']),
      ...(['punch', 'flash', 'time_scale'].includes(type) && random() < 0.5 && { target: 'object' }),
      ...(type === 'flash' && random() < 0.3 && { target: 'screen' }),
      ...(type === 'tween' && {
        property: pick(['x', 'y', 'rotation', 'scale', 'opacity']),
        yoyo: random() < 0.5,
      }),
    };
    feel.play(type, recipeOf([step]), onObject(pick(['a', 'b', 'c'])), {
      ...MIX,
      intensity: between(random, 0.1, 2),
    });
    pacer.advance(random() / 100, () => true);
    const frame = feel.frame(pacer.wallBlend);
    expect(
      JSON.stringify([frame.view, [...frame.objects]], (_, value: unknown) =>
        Number.isNaN(value) ? 'NaN' : value,
      ),
    ).not.toContain('NaN');
    most = Math.max(most, frame.playing.length);
    touched = Math.max(touched, frame.objects.size);
  }
  expect([most > 100, touched]).toEqual([true, 3]);
  for (let frames = 0; frames < 1200 && feel.active; frames++) pacer.advance(1 / 60, () => true);
  expect(feel.frame(pacer.wallBlend)).toStrictEqual(BASELINE);
  expect([feel.worldRate, feel.rateFor('a')]).toEqual([1, 1]);
});

test('clearing leaves nothing, not even what was waiting', () => {
  const { feel, play, wait } = stage();
  play(TYPES.flatMap((type) => [{ type }, { type, at: 0.1 }]));
  wait(2);
  feel.clear();
  expect(wait(12)).not.toContain(0);
  expect([feel.active, feel.frame()]).toStrictEqual([false, BASELINE]);
});

test('the number of effects is bounded', () => {
  const feel = new Feel();
  const recipe = recipeOf([{ type: 'flash' }]);
  for (let count = 0; count < MAX_EFFECTS * 2; count++) feel.play('', recipe, onObject('box'), MIX);
  expect(feel.frame().playing).toHaveLength(MAX_EFFECTS);
});

test.each([30, 60, 144])('at %i frames a second, a hitstop of 7 ticks takes exactly 7', (rate) => {
  const { feel, play } = stage();
  const pacer = new FeelPacer(feel);
  // An unscaled effect tells the wall clock's time.
  play({ type: 'chromatic', hold: 5 });
  const wallTicks: number[] = [];
  for (let frame = 0; frame < rate / 2; frame++) {
    pacer.advance(1 / rate, () => {
      wallTicks.push(Math.round(feel.frame().playing[0]!.age * 60));
      if (wallTicks.length === 3) play({ type: 'hitstop', ticks: 7 });
      return true;
    });
  }
  expect(wallTicks.slice(0, 6)).toEqual([1, 2, 3, 11, 12, 13]);
});

test('in slow motion the world glides between its ticks', () => {
  const { feel, play } = stage();
  const pacer = new FeelPacer(feel);
  play({ type: 'time_scale', scale: 0.25, attack: 0, hold: 5 });
  let ticks = 0;
  const times = Array.from(
    { length: 144 },
    () => (pacer.advance(1 / 144, () => ++ticks > 0), ticks + pacer.blend),
  );
  times.forEach((time, frame) => expect(time).toBeCloseTo(((frame + 1) * 15) / 144));
});
