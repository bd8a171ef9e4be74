import { describe, expect, test } from 'vitest';
import { AIMING_ERROR, withAimingError } from '../../../src-shared/analysis/bot/aiming-error.ts';
import { mostForgivingFirst } from '../../../src-shared/analysis/bot/choose-win.ts';
import { randomGame, secondsToReach } from '../../../src-shared/analysis/bot/random-player.ts';
import { searchForWin } from '../../../src-shared/analysis/bot/search.ts';
import { ErrorReplays, forgivenessOf } from '../../../src-shared/analysis/forgiveness.ts';
import { randomWinRate } from '../../../src-shared/analysis/random-play.ts';
import { runJob, type JobRunner } from '../../../src-shared/analysis/jobs/index.ts';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { Cancelled, JobPool } from '../../../src-shared/analysis/pool.ts';
import { DEFAULT_BUDGET, solve } from '../../../src-shared/analysis/solve.ts';
import { seededRandom } from '../../../src-shared/math/random.ts';
import type { Level, Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { alongAFuse, behindAWall, downAShaft } from '../../support/bot-levels.ts';
import { ground, hut, levelOf, pig, sealedPig, sling } from '../../support/levels.ts';
import { play, shot, shotAt, work } from '../../support/runs.ts';

const search = (level: Level, budget = DEFAULT_BUDGET) =>
  searchForWin(blueprintOf(level), { budget, hint: [] }, work);

const untapped = (shots: Shot[]) => shots.map((each) => ({ ...each, ability_at: null }));

describe('levels with one answer', () => {
  test.each([
    ["Hal's return", behindAWall('hal'), behindAWall('red')],
    ["Matilda's egg", downAShaft('matilda'), downAShaft('red')],
  ])('%s is found, and nothing wins without it', async (_, level, withoutAbility) => {
    const { shots } = (await search(level)).best;
    expect(play(level, shots).outcome).toBe('won');
    expect(play(level, untapped(shots)).outcome).toBe('lost');
    expect((await search(withoutAbility, 30)).wins).toEqual([]);
  });

  test('a chain of TNT is found, and nothing wins without it', async () => {
    const { outcome, idsOf } = play(alongAFuse('tnt'), (await search(alongAFuse('tnt'))).best.shots);
    expect([outcome, idsOf('exploded')]).toEqual(['won', ['crate0', 'crate1', 'crate2', 'crate3']]);
    expect((await search(alongAFuse('box'), 30)).wins).toEqual([]);
  });
});

describe('the search', () => {
  test('taps that branch from one flight end as they do when each is played alone', async () => {
    const level = levelOf([ground(), sling(['blue', 'red']), ...hut(), pig('far', [300, 980])]);
    const blueprint = blueprintOf(level);
    const from = (await work.pool.run('finish', { blueprint, from: null, shots: [] })).snapshot!;
    const aim = shotAt(level, [1540, 930]);
    const hashes = async (taps: number[]) =>
      (await work.pool.run('scout', { blueprint, from, shot: aim, taps })).map(({ hash }) => hash);
    const taps = [0, 0.3, 0.6, 3];
    const together = await hashes(taps);
    expect(new Set(together).size).toBe(4);
    expect(together).toEqual((await Promise.all(taps.map((tap) => hashes([tap])))).flat());
  });

  test('the first win is told once, before most of the work, and the proof carries its forgiveness', async () => {
    const level = levelOf([ground(), sling(['red']), pig('pig', [900, 980])]);
    let jobs = 0;
    const counting: JobRunner = (name, input) => (jobs++, runJob(name, input));
    const told: [number, Attempt][] = [];
    const solved = await solve(level, { pool: new JobPool([counting]) }, 100, (win) =>
      told.push([jobs, win]),
    );
    if (solved.result !== 'won') throw new Error('No win was found.');
    expect(told).toHaveLength(1);
    const [jobsBefore, { shots, score, hash }] = told[0]!;
    expect(jobsBefore).toBeLessThan(jobs / 4);
    expect(play(level, shots)).toMatchObject({ outcome: 'won', score, hash });
    expect(solved.forgiveness).toBe(await forgivenessOf(blueprintOf(level), solved.proof.shots, work));
  });

  test('a cancel does not wait for the jobs under way, and starts no more', async () => {
    const controller = new AbortController();
    const held: (() => void)[] = [];
    const holding: JobRunner = async (name, input) => {
      if (name === 'scout')
        await new Promise<void>((release) => held.push(release) === 2 && controller.abort());
      return runJob(name, input);
    };
    const pool = new JobPool([holding, holding]);
    const level = levelOf([ground(), sling(['red']), ...sealedPig(1200)]);
    await expect(solve(level, { pool, signal: controller.signal })).rejects.toThrow(Cancelled);
    for (const release of held) release();
    expect(await pool.run('birdsToWin', { blueprint: blueprintOf(level), shots: [] })).toBeNull();
    expect(held).toHaveLength(2);
  });
});

describe('forgiveness', () => {
  const level = levelOf([ground(), sling(['red']), pig('pig', [900, 980])]);
  const blueprint = blueprintOf(level);
  const flat = shotAt(level, [900, 980]);
  const lob = shot(83.3, 1);

  test('aiming error is seeded, bounded, and spread to both sides', () => {
    const games = withAimingError([shot(30, 0.8, 1)], 20);
    expect(games).toEqual(withAimingError([shot(30, 0.8, 1)], 20));
    const errors = [
      games.map(([each]) => (each!.angle - 30) / AIMING_ERROR.angle),
      games.map(([each]) => (each!.power / 0.8 - 1) / AIMING_ERROR.power),
      games.map(([each]) => (each!.ability_at! - 1) / AIMING_ERROR.seconds),
    ];
    for (const shares of errors) {
      expect(Math.min(...shares)).toBeCloseTo(-0.95, 0.7);
      expect(Math.max(...shares)).toBeCloseTo(0.95, 0.7);
    }
  });

  test('a flat shot is forgiven more than a high lob, and is chosen over it', async () => {
    const wins = await Promise.all(
      [lob, flat].map((each) => work.pool.run('replay', { blueprint, shots: [each] })),
    );
    expect(wins.map(({ outcome }) => outcome)).toEqual(['won', 'won']);
    expect(await forgivenessOf(blueprint, [flat], work)).toBe(1);
    expect(await forgivenessOf(blueprint, [lob], work)).toBeLessThan(0.6);
    expect(await mostForgivingFirst(wins, (win) => new ErrorReplays(blueprint, win, work))).toEqual(
      wins.toReversed(),
    );
  });

  test('the random player never shoots wide, often hits a pig in the open, and never a sealed one', async () => {
    const random = seededRandom(1);
    const aims = Array.from({ length: 30 }, () => randomGame(blueprint, random)[0]!);
    const around = { min: [858, 938], max: [942, 1022] } satisfies Parameters<typeof secondsToReach>[2];
    expect(aims.filter((aim) => secondsToReach(blueprint, aim, around) === null)).toEqual([]);
    expect(await randomWinRate(blueprint, 20, work)).toBeGreaterThan(0.3);
    const sealed = levelOf([ground(), sling(['bomb']), ...sealedPig(900)]);
    expect(await randomWinRate(blueprintOf(sealed), 5, work)).toBe(0);
  });
});
