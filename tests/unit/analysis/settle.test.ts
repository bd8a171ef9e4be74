import { describe, expect, test } from 'vitest';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { applyMoves, settle } from '../../../src-shared/analysis/settle.ts';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { block, ground, hut, leaningPost, levelOf, motion, pig, prop, tower } from '../../support/levels.ts';
import { work } from '../../support/runs.ts';

const rests = async (...objects: SceneObject[]) =>
  (await checkRest(blueprintOf(levelOf([ground(), ...objects])), work)).atRest;

async function settled(level: Level) {
  const result = await settle(level, work);
  return { ...result, level: { ...level, scene: applyMoves(level.scene, result.moved) } };
}

describe('at rest', () => {
  test('a hut is, and a block two units in the air is not', async () => {
    expect(await rests(...hut())).toBe(true);
    expect(await rests(block('box', [500, 978], [40, 40]))).toBe(false);
  });

  test.each([0.02, 0.05, 0.1, 0.5])('a post %f° past its tipping point is not', async (past) => {
    for (const [width, height] of [
      [20, 120],
      [24, 400],
      [60, 600],
    ] as const) {
      const tipping = (Math.atan(width / height) * 180) / Math.PI;
      expect(await rests(leaningPost('post', 1000, [width, height], tipping + past))).toBe(false);
    }
  });
});

describe('Settle', () => {
  const messy = levelOf([
    ground(),
    ...hut(),
    block('box', [1600, 500], [40, 40], 'ice', { rotation: 20 }),
    pig('high', [900, 200]),
    prop('ball', 'ball', [400, 600], { material: 'rubber' }),
  ]);

  test('drops what hangs, with no damage, rounds the poses, and leaves the rest alone', async () => {
    const { atRest, moved, level, seconds } = await settled(messy);
    expect(atRest).toBe(true);
    expect(seconds).toBeGreaterThanOrEqual(4);
    expect(moved.find(({ id }) => id === 'high')?.distance).toBeCloseTo(780, 0);
    expect(moved.map(({ id }) => id)).not.toContain('pig');
    const numbers = moved.flatMap(({ to }) => [...to.position, to.rotation]);
    expect(numbers).toEqual(numbers.map(round3));
    expect((await checkRest(blueprintOf(level), work)).atRest).toBe(true);
  });

  test.each([
    ['a mess', messy],
    ['a tall tower that sags', levelOf([ground(), ...tower(20, 'stone')])],
    [
      'overlapping blocks',
      levelOf([ground(), block('a', [500, 980], [40, 40]), block('b', [520, 975], [40, 40])]),
    ],
  ])('a second Settle of %s changes nothing', async (_, level) => {
    const first = await settled(level);
    expect(first.moved).not.toEqual([]);
    expect(await settle(first.level, work)).toMatchObject({ atRest: true, moved: [] });
  });

  test('what falls out of the world is reported and left where it was authored', async () => {
    const level = levelOf([
      ground(),
      block('over', [2500, 500], [40, 40]),
      block('box', [500, 500], [40, 40]),
    ]);
    const first = await settled(level);
    expect(first).toMatchObject({ atRest: false, lost: ['over'], moved: [{ id: 'box' }] });
    expect(await settle(first.level, work)).toMatchObject({ atRest: false, lost: ['over'], moved: [] });
  });

  test('a start-still prop stays, even when something lands on it', async () => {
    const level = levelOf([
      ground(),
      block('shelf', [500, 600], [200, 20], 'wood', motion('start_still')),
      block('box', [500, 300], [40, 40]),
    ]);
    expect(await settle(level, work)).toMatchObject({
      atRest: true,
      moved: [{ id: 'box', to: { position: [expect.closeTo(500, 0), expect.closeTo(570, 0)] } }],
    });
  });

  test('gives up after 30 s and names what still moves', async () => {
    const level = {
      ...levelOf([ground(), prop('ball', 'ball', [500, 300], { material: 'rubber' })]),
      tuning: { materials: { rubber: { restitution: 1 } } },
    };
    expect(await settle(level, work)).toMatchObject({ atRest: false, seconds: 30, stillMoving: ['ball'] });
  });
});
