import { describe, expect, test } from 'vitest';
import { forecast } from '../../../src-shared/analysis/forecast.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { Reviewer, type Review } from '../../../src-shared/analysis/review.ts';
import { applyMoves, settle } from '../../../src-shared/analysis/settle.ts';
import { distance } from '../../../src-shared/math/vec.ts';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { caseLevel } from '../../support/case-files.ts';
import { block, ground, hut, leaningPost, levelOf, motion, pig, prop, tower } from '../../support/levels.ts';
import { simulate, work } from '../../support/runs.ts';
import { land } from '../../support/behaviours.ts';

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

describe('what stands still in PLAY', () => {
  const ballOnSlope = (drop: number, ...others: SceneObject[]) =>
    levelOf([
      land([
        [0, 1000],
        [2400, 1000 + drop],
      ]),
      prop('ball', 'ball', [1200, 980 + drop / 2]),
      ...others,
    ]);
  const column = [
    ...Array.from({ length: 12 }, (_, at) => block(`box${10 + at}`, [1200, 985 - 30 * at], [34, 30])),
    block('top', [1205, 620], [40, 40], 'stone'),
  ];
  const crooked = tower(18).map((box, at): SceneObject => ({
    ...box,
    position: [1198 + 2 * (at % 3), box.position[1]],
  }));

  test.each([
    ['a ball on a faint slope', caseLevel('faint-slope'), 0],
    ['a ball on the steepest slope that it sleeps on', ballOnSlope(12), 0],
    ['such a ball, beside a box that has yet to drop', ballOnSlope(4, block('box', [500, 975], [40, 40])), 1],
    ['a stack of 40', caseLevel('stack-of-40'), 39],
    ['a thin column that leans under its load', levelOf([ground(), ...column]), 8],
    ['a crooked stack that sways', levelOf([ground(), ...crooked]), 15],
  ])('%s is at rest after one Settle, where PLAY leaves it', async (_, level, leastMoved) => {
    const first = await settled(level);
    expect(first).toMatchObject({ atRest: true, sinking: [] });
    expect(first.moved.length).toBeGreaterThanOrEqual(leastMoved);
    const played = simulate(level, 3).bodies;
    for (const [at, { position }] of blueprintOf(first.level).bodies.entries())
      expect(distance(position, played[at]!.position)).toBeLessThan(1);
    expect(await settle(first.level, work)).toMatchObject({ atRest: true, moved: [] });
    expect(await forecast(first.level, work)).toEqual([]);
  });

  test('a post that falls asleep past its tipping point is still toppled, beside a ball that creeps', async () => {
    const post = leaningPost('post', 100, [20, 120], 9.55);
    const level = ballOnSlope(1, post);
    expect(simulate(level, 4).body('post').rotation).toBeLessThan(10);
    expect(await checkRest(blueprintOf(level), work)).toEqual({ atRest: false, restless: ['post'] });
    const first = await settled(level);
    expect(first.atRest).toBe(true);
    expect(first.moved.find(({ id }) => id === 'post')?.to.rotation).toBeCloseTo(90, 0);
    expect((await settle(first.level, work)).moved).toEqual([]);
  });

  test('a ball that rolls away in PLAY is not at rest', async () => {
    expect((await checkRest(blueprintOf(ballOnSlope(60)), work)).atRest).toBe(false);
  });
});

describe('a heavy body that sinks into a light one', () => {
  test('is named with it by Settle, the gate and Problems', async () => {
    const { sinking, level } = await settled(caseLevel('heavy-on-light'));
    const message = expect.stringMatching(
      /^Box \(metal\) sinks 14 units into Box \(cardboard\), being 320 times/,
    );
    expect(sinking).toMatchObject([{ ids: ['top', 'mid'], message }]);
    expect((await verifyLevel(level, work)).warnings).toEqual([message]);
    let review: Review | undefined;
    for await (review of new Reviewer().review(level, work));
    expect(review?.diagnoses).toEqual(sinking);
  });

  test.each([40, 60, 80, 120, 200])(
    'is named if %i units of metal sink by 3, and not if by under 2',
    async (size) => {
      for (const count of [1, 4]) {
        const top = block('top', [1200, 1000 - 40 * count - size / 2], [size, size], 'metal');
        const { moved, sinking } = await settled(levelOf([ground(), ...tower(count, 'cardboard'), top]));
        const sunk = moved.find(({ id }) => id === 'top')?.distance ?? 0;
        expect(sinking.length === 1 ? sunk >= 2 : sunk < 3, `${sunk} on ${count}`).toBe(true);
      }
    },
  );
});
