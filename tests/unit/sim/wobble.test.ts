import { describe, expect, test } from 'vitest';
import theme from '../../../content/theme.json' with { type: 'json' };
import { sampleWobble, Wobbles } from '../../../src-shared/feel/wobble.ts';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { WOBBLE_COOLDOWN_TICKS } from '../../../src-shared/sim/impact/wobble-gate.ts';
import {
  block,
  ground,
  hut,
  leaningPost,
  levelOf,
  motion,
  prop,
  sling,
  withScene,
} from '../../support/levels.ts';
import { play, shot, shotAt, simulate } from '../../support/runs.ts';

const ON = { wobble_on_impact: true };
const wobbles = (objects: SceneObject[], seconds = 3) =>
  simulate(levelOf([ground(), ...objects]), seconds).idsOf('wobble');
const pot = (y: number, changes = {}) => prop('pot', 'pot', [500, y], { ...ON, ...changes });

describe('what wobbles a prop', () => {
  test('landing on terrain, once, and only when the switch is on', () => {
    expect(wobbles([pot(900)])).toEqual(['pot']);
    expect(wobbles([pot(900, { wobble_on_impact: false })])).toEqual([]);
  });

  test('an approach of 140 units a second, and no less', () => {
    const nudged = (speed: number) => {
      const level = levelOf([sling(['red'], [400, 500]), pot(500, motion('fixed'))], { gravity: [0, 0] });
      return simulate(level, 2, [shot(0, speed / 1700)]).idsOf('wobble');
    };
    expect([nudged(135), nudged(150)]).toEqual([[], ['pot']]);
  });

  test('a falling prop, on a fixed one too', () => {
    expect(wobbles([pot(970, motion('fixed')), block('box', [500, 850], [40, 40], 'metal')])).toEqual([
      'pot',
    ]);
  });

  test('two enabled props both wobble, once each, away from each other', () => {
    const { events } = simulate(
      levelOf([ground(), pot(970), block('box', [500, 880], [40, 40], 'metal', ON)]),
      3,
    );
    const pushes = events.flatMap((event) =>
      event.type === 'wobble' ? [[event.id, Math.round(event.push[1])]] : [],
    );
    expect(Object.fromEntries(pushes)).toEqual({ pot: 1, box: -1 });
    expect(pushes).toHaveLength(2);
  });

  test('a concave prop that lands on two feet wobbles once', () => {
    expect(wobbles([prop('arch', 'arch', [500, 900], { ...ON, material: 'metal' })])).toEqual(['arch']);
  });

  test('a post that topples without leaving the ground', () => {
    expect(wobbles([{ ...leaningPost('post', 500, [20, 200], 12, 'cardboard'), ...ON }], 4)).toEqual([
      'post',
    ]);
  });

  test('a later hard hit re-arms it', () => {
    const level = levelOf([
      ground(),
      sling(['red', 'red']),
      block('wall', [900, 900], [40, 200], 'metal', { ...ON, ...motion('fixed') }),
    ]);
    expect(play(level, [shotAt(level, [880, 900]), shotAt(level, [880, 900])]).idsOf('wobble')).toEqual([
      'wall',
      'wall',
    ]);
  });

  test('a bouncing ball wobbles at each parting and return, but never within the cooldown', () => {
    const { events } = simulate(
      levelOf([ground(), prop('ball', 'ball', [500, 800], { ...ON, material: 'rubber' })]),
      5,
    );
    const ticks = events.filter(({ type }) => type === 'wobble').map(({ tick }) => tick);
    expect(ticks.length).toBeGreaterThan(3);
    expect(Math.min(...ticks.slice(1).map((tick, i) => tick - ticks[i]!))).toBeGreaterThanOrEqual(
      WOBBLE_COOLDOWN_TICKS,
    );
  });

  test('two hitters within the cooldown give one wobble', () => {
    const shelf = block('shelf', [500, 900], [300, 20], 'metal', { ...ON, ...motion('fixed') });
    const pair = (secondY: number) =>
      wobbles([
        shelf,
        block('a', [400, 820], [40, 40], 'cardboard'),
        block('b', [600, secondY], [40, 40], 'cardboard'),
      ]);
    expect([pair(790), pair(500)]).toEqual([['shelf'], ['shelf', 'shelf']]);
  });
});

describe('what does not', () => {
  test('resting, even when it starts a little sunk', () => {
    expect(wobbles([pot(970)])).toEqual([]);
    expect(wobbles([pot(975)])).toEqual([]);
  });

  test('sliding', () => {
    const slope = createTerrain('slope', [
      [100, 0],
      [1100, 1000],
      [100, 1000],
    ]);
    const box = block('box', [200 + 20 * Math.SQRT1_2, 100 - 20 * Math.SQRT1_2], [40, 40], 'ice', {
      ...ON,
      rotation: 45,
    });
    const { idsOf, body } = simulate(levelOf([slope, box]), 1.2);
    expect(body('box').velocity.x).toBeGreaterThan(400);
    expect(idsOf('wobble')).toEqual([]);
  });

  test('being pushed', () => {
    const level = levelOf(
      [
        ground(),
        block('box', [500, 980], [40, 40], 'wood', ON),
        block('pusher', [440, 980], [80, 40], 'ice'),
      ],
      { gravity: [700, 1200] },
    );
    const { idsOf, body } = simulate(level, 2);
    expect(body('box').position[0]).toBeGreaterThan(600);
    expect(idsOf('wobble')).toEqual([]);
  });
});

test('the hash and every other event are the same with wobble on or off', () => {
  const off = levelOf([ground(), sling(['red']), ...hut()]);
  const on = withScene(off, {
    objects: off.scene.objects.map((object) => (object.type === 'prop' ? { ...object, ...ON } : object)),
  });
  const [quiet, wobbly] = [off, on].map((level) => play(level, [shotAt(off, [1540, 900])]));
  expect(wobbly!.idsOf('wobble')).not.toEqual([]);
  expect(wobbly!.hash).toBe(quiet!.hash);
  expect(wobbly!.events.filter(({ type }) => type !== 'wobble')).toEqual(quiet!.events);
});

describe('the motion', () => {
  const style = theme.effects.impact_wobble;

  test("swings both ways within the theme's limits, dies down, and ends at exactly zero", () => {
    const tilts = Array.from(
      { length: 101 },
      (_, i) => sampleWobble(style, (style.duration * i) / 100, 1).tilt,
    );
    expect(Math.max(...tilts)).toBeGreaterThan(style.angle / 2);
    expect(Math.max(...tilts)).toBeLessThanOrEqual(style.angle);
    expect(Math.min(...tilts)).toBeLessThan(-1);
    expect(Math.max(...tilts.slice(80).map(Math.abs))).toBeLessThan(0.5);
    expect(sampleWobble(style, style.duration, 1)).toEqual({ tilt: 0, give: 0 });
  });

  test('a new wobble restarts the old one and never stacks', () => {
    const playing = new Wobbles(style);
    playing.start('pot');
    playing.advance(0.2);
    playing.start('pot');
    playing.advance(0.05);
    expect(playing.sample('pot')).toEqual(sampleWobble(style, 0.05, 1));
    playing.advance(style.duration);
    expect([playing.sample('pot'), playing.active]).toEqual([null, false]);
  });
});
