import { describe, expect, test } from 'vitest';
import { MATERIALS, type Material } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import { cracksAt } from '../../../src-shared/sim/impact/damage.ts';
import { scoreHit } from '../../../src-shared/sim/impact/hit-score.ts';
import {
  block,
  ground,
  leaningPost,
  levelOf,
  motion,
  pig,
  prop,
  sling,
  tower,
} from '../../support/levels.ts';
import { play, shot, shotAt, simulate } from '../../support/runs.ts';

/** A red bird, head-on, with no gravity, at the middle of a free 24 × 120 post. */
function strike(material: Material, power: number, changes = {}) {
  const level = levelOf(
    [sling(['red'], [300, 500]), block('post', [500, 500], [24, 120], material, changes)],
    { gravity: [0, 0] },
  );
  return simulate(level, 0.8, [shot(0, power)]);
}

describe('the hit score', () => {
  const wall = { inverseMass: 0, inverseInertia: 0, beforeStep: { x: 0, y: 0, spin: 0 } };
  const moving = (x: number, y: number, spin = 0) => ({
    inverseMass: 0.5,
    inverseInertia: 0.001,
    beforeStep: { x, y, spin },
  });
  const patch = (...levers: number[]) => ({
    normal: [0, 1] as [number, number],
    points: levers.map((leverA) => ({ onA: [leverA, 0] as [number, number], leverA, leverB: 0, gap: 0 })),
  });

  test('a flat landing must stop the whole mass', () => {
    expect(scoreHit(patch(-20, 20), moving(0, 300), wall)).toMatchObject({ speed: 300, momentum: 6 });
  });

  test('spin counts, at the contact point', () => {
    expect(scoreHit(patch(50), moving(0, 0, 4), wall)?.speed).toBe(200);
  });

  test('sliding, parting and NaN score nothing', () => {
    for (const body of [moving(900, 0), moving(0, -300), moving(0, NaN)])
      expect(scoreHit(patch(0), body, wall)).toBeNull();
  });

  test('a hit in a run has the speed from before the step and the momentum of the reduced mass', () => {
    const [hit] = strike('wood', 0.5).events.filter((event) => event.type === 'hit');
    const [bird, post] = [10 * Math.PI * 0.04, 3 * 0.24 * 1.2];
    expect(hit?.speed).toBeCloseTo(850, 1);
    expect(hit?.momentum).toBeCloseTo((8.5 * bird * post) / (bird + post), 2);
  });

  test('a rolling ball scores no hit', () => {
    const level = levelOf([ground(), prop('ball', 'ball', [300, 980], { material: 'ice' })], {
      gravity: [900, 1200],
    });
    const { idsOf, body } = simulate(level, 2);
    expect(body('ball').velocity.spin).toBeGreaterThan(10);
    expect(idsOf('hit')).toEqual([]);
  });
});

describe('materials', () => {
  test('the mass presets are those of a 100 × 100 prop, and only rubber is bouncy', () => {
    expect(DEFAULT_TUNING.materials).toMatchObject({
      none: { mass: 1 },
      wood: { mass: 3 },
      rubber: { mass: 0.5 },
      cardboard: { mass: 0.4 },
      metal: { mass: 8 },
    });
    expect(MATERIALS.filter((material) => DEFAULT_TUNING.materials[material].restitution > 0.2)).toEqual([
      'rubber',
    ]);
  });

  test('a feeble hit leaves stone whole, and a full draw cracks it', () => {
    expect(strike('stone', 0.2).body('post').health).toBe(1);
    expect(strike('stone', 1).idsOf('cracked')).toEqual(['post']);
    expect(strike('stone', 1).idsOf('destroyed')).toEqual([]);
  });

  test.each(['ice', 'wood', 'cardboard'] as const)(
    'a full draw breaks %s, scores its points, and the bird carries on',
    (material) => {
      const { idsOf, score, body } = strike(material, 1);
      expect(idsOf('destroyed')).toEqual(['post']);
      expect(score).toBe(DEFAULT_TUNING.materials[material].points);
      expect(body('bird#1').position[0]).toBeGreaterThan(600);
    },
  );

  test.each(['none', 'rubber', 'metal'] as const)('%s never breaks', (material) => {
    expect(strike(material, 1).idsOf('hit')).not.toEqual([]);
    expect(strike(material, 1).idsOf('damaged')).toEqual([]);
  });

  test('nor does a fixed prop', () => {
    expect(strike('ice', 1, motion('fixed')).body('post')).toMatchObject({ health: 1, position: [500, 500] });
  });

  test('cracks show at two thirds and one third of health', () => {
    expect([1, 0.67, 0.66, 0.34, 0.33].map(cracksAt)).toEqual([0, 0, 1, 1, 2]);
  });

  test("a project's tuning overrides the table", () => {
    const level = levelOf([sling(['red'], [300, 500]), block('post', [500, 500], [24, 120], 'wood')], {
      gravity: [0, 0],
    });
    const tough = { ...level, tuning: { materials: { wood: { hit_points: 100 } } } };
    expect(simulate(tough, 0.5, [shot(0, 1)]).body('post').health).toBeGreaterThan(0.9);
  });
});

describe('damage', () => {
  test('a tall stone tower takes none at rest', () => {
    expect(simulate(levelOf([ground(), ...tower(20, 'stone')]), 6).events).toEqual([]);
  });

  test('a post that topples onto a pig hurts it', () => {
    const { body, idsOf } = simulate(
      levelOf([ground(), leaningPost('post', 1000, [20, 200], 12), pig('pig', [1150, 980])]),
      4,
    );
    expect(idsOf('damaged')).toContain('pig');
    expect(body('pig').health).toBeLessThan(1);
  });

  test('a post that topples on its corner is hit when it slams down, though it never left the ground', () => {
    const { events } = simulate(levelOf([ground(), leaningPost('post', 1000, [20, 200], 12, 'metal')]), 4);
    expect(events.find((event) => event.type === 'hit')?.speed).toBeGreaterThan(600);
  });

  test('one collision is paid for once', () => {
    for (let y = 600; y < 620; y += 2) {
      expect(
        simulate(levelOf([ground(), block('slab', [1000, y], [100, 40], 'wood')]), 2).idsOf('damaged'),
      ).toEqual(['slab']);
    }
  });

  test('a pig that leaves the world dies and scores; a block that leaves does not score', () => {
    const { events, score } = simulate(
      levelOf([pig('pig', [500, 900]), block('box', [900, 900], [40, 40])]),
      2,
    );
    expect(events).toMatchObject([
      { type: 'destroyed', id: 'box', by: 'left_world' },
      { type: 'destroyed', id: 'pig', by: 'left_world' },
    ]);
    expect(score).toBe(5000);
  });
});

describe('TNT', () => {
  const row = [1400, 1550, 1700].map((x, i) => prop(`tnt${i}`, 'tnt', [x, 975]));

  test('explodes once when damaged, sets off other TNT, and hurts what is near', () => {
    const level = levelOf([ground(), sling(['red']), ...row, pig('pig', [1800, 980])]);
    const { idsOf, outcome } = play(level, [shotAt(level, [1390, 970])]);
    expect(idsOf('exploded')).toEqual(['tnt0', 'tnt1', 'tnt2']);
    expect(outcome).toBe('won');
  });

  test('stays whole when left alone', () => {
    expect(simulate(levelOf([ground(), ...row]), 3).events).toEqual([]);
  });

  test('is stopped by a fixed wall', () => {
    const level = levelOf([
      ground(),
      sling(['red']),
      row[0]!,
      block('wall', [1450, 850], [20, 300], 'metal', motion('fixed')),
      pig('pig', [1490, 980]),
    ]);
    const { idsOf, body } = play(level, [shotAt(level, [1390, 970])]);
    expect(idsOf('exploded')).toEqual(['tnt0']);
    expect(body('pig').health).toBe(1);
  });
});
