import { describe, expect, test } from 'vitest';
import { distance } from '../../../src-shared/math/vec.ts';
import type { BirdKind, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { pointInFlight } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { block, ground, hut, levelOf, motion, pig, sling } from '../../support/levels.ts';
import { advance, play, shot, shotAt, simulate, start } from '../../support/runs.ts';

const range = (bird: BirdKind, ...objects: SceneObject[]) => levelOf([ground(), sling([bird]), ...objects]);
const speedOf = ({ velocity }: { velocity: { x: number; y: number } }) => Math.hypot(velocity.x, velocity.y);

describe('the slingshot', () => {
  test('a full draw crosses the default level, along the aiming arc', () => {
    const level = range('red');
    const { sling: spec, gravity } = blueprintOf(level);
    const { position } = simulate(level, 1.75, [shot(45, 1)]).body('bird#1');
    expect(position[0]).toBeGreaterThan(2400);
    expect(distance(position, pointInFlight(spec!, gravity, shot(45, 1), 1.75))).toBeLessThan(3);
  });

  test('a win scores 5,000 a pig and 10,000 an unused bird', () => {
    const level = levelOf([ground(), sling(['red', 'red', 'red']), pig('pig', [1200, 980])]);
    const { outcome, score, idsOf } = play(level, [shotAt(level, [1200, 975])]);
    expect([outcome, score, idsOf('won')]).toEqual(['won', 25_000, ['sling']]);
  });

  test('the game is lost when the birds run out, and not before', () => {
    const level = levelOf([ground(), sling(['red', 'red']), ...hut()]);
    expect(play(level, [shot(80, 0.3)]).outcome).toBeNull();
    expect(play(level, [shot(80, 0.3), shot(80, 0.3)]).outcome).toBe('lost');
  });

  test('a spent bird is removed, and what it propped up falls before the game is decided', () => {
    const well = [-32, 32].map((dx, i) =>
      block(`wall${i}`, [300 + dx, 800], [20, 400], 'metal', motion('fixed')),
    );
    const level = levelOf([
      ground(),
      sling(['red'], [300, 975]),
      ...well,
      block('lid', [300, 930], [40, 20], 'metal'),
      pig('pig', [2000, 980]),
    ]);
    const { body, outcome } = play(level, [shot(-90, 0.05)]);
    expect(body('bird#1').gone).toBe('spent');
    expect(body('lid').position[1]).toBeCloseTo(990, 0);
    expect(outcome).toBe('lost');
  });

  test('a shot that never rests is timed out', () => {
    expect(
      play(levelOf([sling(['red']), pig('pig', [900, 500])], { gravity: [0, 0] }), [shot(90, 1)]).outcome,
    ).toBe('lost');
  });

  test('a level with no pigs is neither won nor lost', () => {
    expect(play(range('red'), [shot(30, 0.5)]).outcome).toBeNull();
  });

  test("a player's inputs, with their waits, replay to the same hash", () => {
    const level = levelOf([ground(), sling(['chuck', 'bomb']), ...hut(), pig('far', [2300, 980])]);
    withRun(start(level), (run) => {
      for (const [wait, aim, tap] of [
        [0.35, shot(14, 0.93), 0.6],
        [1.1, shot(12, 1), 0.75],
      ] as const) {
        advance(run, wait);
        expect(run.launch(aim)).toBe(true);
        expect(run.launch(aim)).toBe(false);
        advance(run, tap);
        expect([run.useAbility(), run.useAbility()]).toEqual([true, false]);
        while (run.phase === 'flying' || run.phase === 'clearing') run.step();
      }
      expect(run.shots[1]).toEqual({ angle: 12, power: 1, ability_at: 0.75, wait: 1.1 });
      expect(play(level, run.shots).hash).toBe(run.hash());
    });
  });
});

describe('abilities', () => {
  const tapped = (bird: BirdKind, seconds: number, ...objects: SceneObject[]) =>
    simulate(range(bird, ...objects), seconds, [shot(40, 0.8, 0.5)]);
  const untapped = (bird: BirdKind, seconds: number) => simulate(range(bird), seconds, [shot(40, 0.8)]);

  test.each(['red', 'terence'] as const)('%s has none', (bird) => {
    expect(tapped(bird, 1).hash).toBe(untapped(bird, 1).hash);
  });

  test('terence is very heavy: he breaks stone that red only cracks', () => {
    const wall = block('wall', [900, 900], [40, 200], 'stone');
    const result = (bird: BirdKind) =>
      play(range(bird, wall), [shotAt(range(bird), [880, 900])]).events.find(
        (event) => event.type === 'damaged',
      );
    expect(result('red')?.health).toBeGreaterThan(0);
    expect(result('terence')?.health).toBe(0);
  });

  test('chuck dashes along his path', () => {
    expect(speedOf(tapped('chuck', 0.55).body('bird#1'))).toBeGreaterThan(
      2 * speedOf(untapped('chuck', 0.55).body('bird#1')),
    );
    expect(tapped('chuck', 0.55).body('bird#1').velocity.y).toBeLessThan(0);
  });

  test('blue splits in three, which fan out', () => {
    const heights = tapped('blue', 1)
      .bodies.filter(({ spec }) => spec.kind === 'bird')
      .map(({ position }) => position[1])
      .sort((a, b) => a - b);
    expect(heights).toHaveLength(3);
    expect(Math.min(heights[1]! - heights[0]!, heights[2]! - heights[1]!)).toBeGreaterThan(50);
  });

  test('bomb explodes, and kills a pig that he never touches', () => {
    const level = range('bomb', pig('pig', [1200, 980]));
    expect(play(level, [shotAt(level, [1200, 880], 0)]).outcome).toBe('won');
    expect(play(level, [shotAt(level, [1200, 880])]).outcome).toBe('lost');
  });

  test('matilda drops an exploding egg and lifts away', () => {
    const level = range('matilda', pig('pig', [1260, 980]));
    const aimed = shotAt(level, [1200, 600], 0);
    expect(simulate(level, aimed.ability_at! + 0.1, [aimed]).body('bird#1').velocity.y).toBeLessThan(-900);
    const { idsOf, outcome } = play(level, [aimed]);
    expect([idsOf('exploded'), outcome]).toEqual([['bird#1.1'], 'won']);
  });

  test('hal comes back', () => {
    const [early, late] = [tapped('hal', 0.75).body('bird#1'), tapped('hal', 1.3).body('bird#1')];
    expect(late.velocity.x).toBeLessThan(-1000);
    expect(late.position[0]).toBeLessThan(early.position[0] - 300);
  });

  test('bubbles becomes a new, larger body with the same velocity, and shoves what is near', () => {
    const { body } = tapped('bubbles', 0.6);
    expect(body('bird#1').gone).toBe('spent');
    expect(body('bird#1.1').spec.outline).toEqual({ type: 'circle', radius: 66 });
    expect(body('bird#1.1').velocity.x).toBeCloseTo(untapped('bubbles', 0.6).body('bird#1').velocity.x, 2);

    const level = range('bubbles', block('box', [400, 980], [40, 40], 'metal'));
    const shoved = (tap: number | null) => play(level, [shot(-90, 0.1, tap)]).body('box').position[0] - 400;
    expect(shoved(null)).toBeCloseTo(0, 1);
    expect(shoved(1)).toBeGreaterThan(30);
  });

  test('a dash is lost once the bird has landed, but a bomb can still go off', () => {
    const late = (bird: BirdKind) => play(range(bird), [shot(-30, 0.5, 0.6)]).idsOf('ability');
    expect([late('chuck'), late('bomb')]).toEqual([[], ['bird#1']]);
  });
});
