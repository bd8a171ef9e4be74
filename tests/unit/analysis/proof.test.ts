import { beforeAll, describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { runJob, type JobRunner } from '../../../src-shared/analysis/jobs/index.ts';
import { Cancelled, JobPool } from '../../../src-shared/analysis/pool.ts';
import { checkProof } from '../../../src-shared/analysis/proof.ts';
import { solve, type Solved } from '../../../src-shared/analysis/solve.ts';
import { starsEarned } from '../../../src-shared/analysis/stars.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import {
  ASSETS,
  ground,
  hut,
  levelOf,
  pig,
  sealedPig,
  sling,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { play, shot, work } from '../../support/runs.ts';

const level = levelOf([
  ground(),
  sling(['red', 'bomb', 'chuck']),
  ...hut(),
  pig('far', [2200, 970], 'medium'),
]);
let solved: Solved;
const proved = () => withScene(level, { proof: solved.proof, stars: solved.stars });

beforeAll(async () => {
  solved = (await solve(level, work)) as Solved;
});

describe('the bot', () => {
  test('its shots replay to its score and its hash', () => {
    expect(play(level, solved.proof.shots)).toMatchObject({
      outcome: 'won',
      score: solved.proof.score,
      hash: solved.proof.hash,
    });
  });

  test('its stars are any win, a midpoint, and no more than it scored', () => {
    const [one, two, three] = solved.stars;
    expect([one, two]).toEqual([10_000, Math.round((one + three) / 2)]);
    expect(three).toBeGreaterThan(one);
    expect(three).toBeLessThanOrEqual(solved.proof.score);
    expect([one, two, three].map((score) => starsEarned(solved.stars, score))).toEqual([1, 2, 3]);
  });

  test('its result does not depend on how many workers there are, or on which finishes first', async () => {
    const slowBy =
      (delay: number): JobRunner =>
      async (name, input) => {
        await new Promise((resolve) => setTimeout(resolve, delay));
        return structuredClone(await runJob(name, structuredClone(input)));
      };
    expect(await solve(level, { pool: new JobPool([7, 0, 3].map(slowBy)) })).toEqual(solved);
  });

  test('finds no win for a sealed pig, within its budget, and gives its best attempt', async () => {
    const result = await solve(levelOf([ground(), sling(['bomb', 'matilda']), ...sealedPig(1200)]), work, 45);
    expect(result).toMatchObject({ result: 'not_found', shotsTried: 45, best: { pigsLeft: 1 } });
  });

  test('shoots to the left too', async () => {
    expect(
      (await solve(levelOf([ground(), sling(['red'], [2000, 860]), pig('pig', [600, 980])]), work)).result,
    ).toBe('won');
  });

  test('keeps a proof that still wins, and mends a stale one from its own shots', async () => {
    expect(await solve(proved(), work)).toMatchObject({ proof: solved.proof, stars: solved.stars });
    const extraBird = withObject(proved(), 'sling', { birds: ['red', 'bomb', 'chuck', 'hal'] });
    expect(await solve(extraBird, work)).toMatchObject({
      proof: {
        shots: solved.proof.shots,
        score: solved.proof.score + 10_000,
        fingerprint: fingerprintOf(extraBird),
      },
    });
  });

  test('dispatches nothing more once cancelled', async () => {
    const controller = new AbortController();
    let jobs = 0;
    const counting: JobRunner = (name, input) => {
      if (++jobs === 5) controller.abort();
      return runJob(name, input);
    };
    await expect(solve(level, { pool: new JobPool([counting]), signal: controller.signal })).rejects.toThrow(
      Cancelled,
    );
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(jobs).toBe(5);
  });
});

describe('the fingerprint', () => {
  const box = ASSETS['res://content/props/box.prop']!;

  test.each([
    ['names', withScene(withObject(level, 'roof', { name: 'Top' }), { name: 'Other', hint: 'Hi' })],
    ['order', withScene(level, { objects: level.scene.objects.toReversed() })],
    ['depth and wobble', withObject(level, 'roof', { depth: 'in_front', wobble_on_impact: true })],
    ['a key at its default', withObject(level, 'roof', { material: undefined })],
    ['tuning at its default', { ...level, tuning: { launch: { speed: DEFAULT_TUNING.launch.speed } } }],
    [
      'paths and artwork',
      {
        ...withObject(level, 'roof', { asset_id: 'res://mine.prop' }),
        assets: {
          ...ASSETS,
          'res://mine.prop': { ...box, artwork: [{ shape: box.shape, fill: '#ff0000' }] },
        },
      },
    ],
  ])('ignores %s', (_, changed) => {
    expect(fingerprintOf(changed)).toBe(fingerprintOf(level));
  });

  test.each([
    ['a move', withObject(level, 'roof', { position: [1600.001, 870] })],
    ['a material', withObject(level, 'roof', { material: 'ice' })],
    ['a permission', withObject(level, 'roof', { roles: { motion: 'moving', collides_with: ['props'] } })],
    ['friction', withObject(level, 'ground', { friction: 0.1 })],
    ['the birds', withObject(level, 'sling', { birds: ['bomb', 'red', 'chuck'] })],
    ['gravity', withScene(level, { gravity: [0, 1000] })],
    ['tuning', { ...level, tuning: { pigs: { small: { hit_points: 9 } } } }],
  ])('follows %s', (_, changed) => {
    expect(fingerprintOf(changed)).not.toBe(fingerprintOf(level));
  });
});

describe('checking a proof', () => {
  test('is none, valid, stale or failed', async () => {
    const missing = withScene(proved(), { proof: { ...solved.proof, shots: [shot(80, 0.2)] } });
    const levels = [level, proved(), withObject(proved(), 'far', { position: [2210, 970] }), missing];
    expect(await Promise.all(levels.map(async (each) => (await checkProof(each, work)).status))).toEqual([
      'none',
      'valid',
      'stale',
      'failed',
    ]);
  });

  test('a win with another hash passes the gate, with a warning', async () => {
    const verdict = await verifyLevel(
      withScene(proved(), { proof: { ...solved.proof, hash: 'other' } }),
      work,
    );
    expect(verdict).toMatchObject({
      proof: 'valid',
      failures: [],
      warnings: [expect.stringContaining('another state')],
    });
  });

  test('only a level with a slingshot needs one', async () => {
    expect((await verifyLevel(levelOf([ground(), ...hut()]), work)).failures).toEqual([]);
    expect((await verifyLevel(level, work)).failures).toEqual([expect.stringContaining('no proof')]);
  });
});
