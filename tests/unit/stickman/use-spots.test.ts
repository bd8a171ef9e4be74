import { describe, expect, it } from 'vitest';
import { distance } from '../../../src-shared/math/vec.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../../src-shared/model/geometry.ts';
import { createProp } from '../../../src-shared/model/objects/prop.ts';
import type { Action, UseSpot } from '../../../src-shared/model/scene.ts';
import { spotsOf } from '../../../src-shared/model/use-spots.ts';
import { ASSETS, block, ground, GROUND_Y, levelOf, motion, prop } from '../../support/levels.ts';
import { film, man, rule, runTo, walkTo } from '../../support/behaviours.ts';

const use = (changes: Partial<Action> = {}): Action => ({ do: 'use', object: 'it', ...changes });

/** A block's spots are given for its unscaled 40 × 40. */
const withSpot = (spot: UseSpot, size: [number, number], changes = {}) =>
  block('it', [700, GROUND_Y - size[1] / 2], size, 'wood', { use_spots: [spot], ...changes });

const reasonsOf = (run: ReturnType<typeof film>) => run.all('action_done').map(({ reason }) => reason);

describe('use spots', () => {
  it.each([400, 1000])('he sits on a light bench from x = %i without shoving it, and stays', (x) => {
    const run = film(
      levelOf([ground(), withSpot({ pose: 'sit', position: [0, -20] }, [120, 40]), man(x, [use()])]),
      6,
    );
    expect(reasonsOf(run)).toEqual([undefined]);
    expect(distance(run.last.joints.pelvis, [700, 956])).toBeLessThan(1);
    expect(run.last.joints.nearFoot[1]).toBe(GROUND_Y);
    expect(run.body('it').position[0]).toBeCloseTo(700, 1);
  });

  it('he gets up for the next action and walks clear, and then the prop is solid again', () => {
    const bench = withSpot({ pose: 'sit', position: [0, -20] }, [120, 40], motion('fixed'));
    const run = film(
      levelOf([ground(), bench, man(600, [use({ seconds: 1 }), walkTo(900), walkTo(500)])]),
      9,
    );
    expect(reasonsOf(run)).toEqual([undefined, undefined, 'blocked']);
  });

  it.each([
    ['solid', {}],
    ['pass-through', { roles: { motion: 'fixed', collides_with: [] } }],
  ])('he jumps up to stand on a %s prop, and comes down again', (_kind, changes) => {
    const crate = withSpot({ pose: 'stand', position: [0, -20] }, [80, 80], changes);
    const run = film(levelOf([ground(), crate, man(400, [use({ seconds: 1 }), walkTo(1000)])]), 9);
    const [x, y] = run.frames[run.tickOf('action_done') - 1]!.position;
    expect(distance([x, y], [700, 920])).toBeLessThan(1.5);
    expect(reasonsOf(run)).toEqual([undefined, undefined]);
    expect(run.last.position).toEqual([1000, GROUND_Y]);
  });

  it('he leans with his back to a named spot, on a mirrored prop too', () => {
    const spots: UseSpot[] = [
      { name: 'Top', pose: 'stand', position: [0, -20] },
      { name: 'Side', pose: 'lean', position: [-20, -4] },
    ];
    for (const mirror of [1, -1]) {
      const post = prop('it', 'box', [700, 900], {
        scale: [mirror, 5],
        use_spots: spots,
        ...motion('fixed'),
      });
      const { last } = film(levelOf([ground(), post, man(400, [use({ spot: 'Side' })])]), 5);
      expect(last.turn).toBe(-mirror);
      expect(Math.abs(last.joints.shoulder[0] - (700 - 20 * mirror))).toBeLessThan(9);
    }
  });

  it('he stands up when his seat is taken away', () => {
    const level = levelOf(
      [ground(), withSpot({ pose: 'sit', position: [0, -20] }, [120, 40]), man(620, [use()])],
      {
        rules: [rule({ on: 'timer', seconds: 3 }, [{ do: 'remove', object: 'it' }])],
      },
    );
    expect(GROUND_Y - film(level, 4).last.joints.pelvis[1]).toBeGreaterThan(75);
  });

  it.each([
    ['no_spot', use({ object: 'nothing' }), { pose: 'sit' }],
    ['no_spot', use({ spot: 'Other' }), { pose: 'sit', name: 'Seat' }],
    ['out_of_reach', use(), { pose: 'sit', position: [0, -20] }],
    ['out_of_reach', use(), { pose: 'stand', position: [0, -20] }],
  ] as [string, Action, UseSpot][])('gives the reason %s', (reason, action, spot) => {
    expect(
      reasonsOf(film(levelOf([ground(), withSpot(spot, [80, 300], motion('fixed')), man(500, [action])]), 4)),
    ).toEqual([reason]);
  });
});

it.each(
  Object.entries(ASSETS).flatMap(([id, asset]) =>
    spotsOf(asset).map(({ name }) => [asset.name, name, id] as const),
  ),
)('the built-in %s can be used at %s, from either side, and left again', (_prop, spot, assetId) => {
  const placed = createProp('it', assetId, ASSETS[assetId]!, [700, 0]);
  placed.position = [700, GROUND_Y - worldBounds(shapeOf(placed, viewOfAssets(ASSETS))).max[1]];
  for (const from of [520, 880]) {
    const run = film(levelOf([ground(), placed, man(from, [use({ spot }), runTo(from)])]), 6);
    expect(reasonsOf(run), `from ${from}`).toEqual([undefined, undefined]);
    expect(Math.abs(run.body('it').rotation), `from ${from}`).toBeLessThan(5);
  }
});
