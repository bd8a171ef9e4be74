import { describe, expect, test } from 'vitest';
import { randomGame, secondsToReach, targetArea } from '../../../src-shared/analysis/bot/random-player.ts';
import { searchForWin } from '../../../src-shared/analysis/bot/search.ts';
import { cycleOf } from '../../../src-shared/analysis/drives.ts';
import { forgivenessOf } from '../../../src-shared/analysis/forgiveness.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { runJob, type JobRunner } from '../../../src-shared/analysis/jobs/index.ts';
import { JobPool } from '../../../src-shared/analysis/pool.ts';
import { DEFAULT_BUDGET, solve, type Solved } from '../../../src-shared/analysis/solve.ts';
import { withWin } from '../../../src-shared/analysis/stars.ts';
import { findTimingWindows, launchesOf } from '../../../src-shared/analysis/timing.ts';
import { notesOn } from '../../../src-shared/analysis/win-notes.ts';
import { grow } from '../../../src-shared/math/bounds.ts';
import { seededRandom } from '../../../src-shared/math/random.ts';
import type { Level, Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import {
  behindAWindmill,
  downwind,
  slowPress,
  underABalloon,
  underAPlug,
  windmill,
} from '../../support/contraption-levels.ts';
import { mover } from '../../support/contraptions.ts';
import { ground, levelOf, NOUNS, pig, sling, withScene } from '../../support/levels.ts';
import { play, shot, work } from '../../support/runs.ts';

async function search(level: Level, pool = work.pool): Promise<Shot[]> {
  const { best } = await searchForWin(blueprintOf(level), { budget: DEFAULT_BUDGET, hint: [] }, { pool });
  expect(play(level, best.shots).outcome).toBe('won');
  return best.shots;
}

async function solved(level: Level): Promise<Solved> {
  const solution = await solve(level, work);
  if (solution.result !== 'won') throw new Error('No win was found.');
  return solution;
}

/** Every degree from below the horizon to straight up, at seven powers, with no wait. */
async function winsInSweep(level: Level): Promise<Shot[]> {
  const blueprint = blueprintOf(level);
  const shots = [0.55, 0.65, 0.75, 0.85, 0.9, 0.95, 1].flatMap((power) =>
    Array.from({ length: 96 }, (_, step) => shot(step - 5, power)),
  );
  const birds = await Promise.all(
    shots.map((each) => work.pool.run('birdsToWin', { blueprint, shots: [each] })),
  );
  return shots.filter((_, index) => birds[index] !== null);
}

describe('the bot wins a level', () => {
  test('by cutting a rope', async () => {
    const shots = await search(underAPlug(true));
    expect(play(underAPlug(true), shots).events).toContainEqual(
      expect.objectContaining({ type: 'joint_broken', id: 'rope', by: 'cut' }),
    );
    expect(play(underAPlug(false), shots).outcome).toBe('lost');
  });

  test('by timing a windmill', { tags: ['slow'] }, async () => {
    const [timed] = await search(behindAWindmill());
    expect(play(behindAWindmill(), [{ ...timed!, wait: 0 }]).outcome).toBe('lost');
  });

  test('by riding the wind', { tags: ['slow'] }, async () => {
    expect(play(downwind(0), await search(downwind(700))).outcome).toBe('lost');
  });

  test('by popping a balloon', { tags: ['slow'] }, async () => {
    expect(play(underABalloon(), await search(underABalloon())).idsOf('destroyed')).toEqual([
      'balloon',
      'pig',
    ]);
  });

  test('by starting a press that wins long after the shot is over', { tags: ['slow'] }, async () => {
    const { events } = play(slowPress(), await search(slowPress()));
    const secondOf = (type: string) => toSeconds(events.find((event) => event.type === type)!.tick);
    expect(secondOf('destroyed')).toBeGreaterThan(secondOf('shot_resolved') + 1);
  });

  test('by leading a pig that rides a mover', { tags: ['slow'] }, async () => {
    const deck = mover('deck', [1000, 400], [60, 20], {
      path: { points: [[900, 0]], speed: 300, ease: true },
    });
    const level = levelOf([ground(), sling(['red']), deck, pig('pig', [1000, 370])]);
    const from = { blueprint: blueprintOf(level), from: null, weights: [], seed: 1 };
    const { plan } = await work.pool.run('survey', from);
    const wins = plan.slice(0, 5).filter((each) => play(level, [each]).outcome === 'won');
    expect(wins.length).toBeGreaterThanOrEqual(4);
  });

  test('in the same way with any number of workers', { tags: ['slow'] }, async () => {
    let turn = 0;
    const dawdling: JobRunner = async (name, input) => {
      for (let delay = turn++ % 5; delay > 0; delay--) await new Promise(setImmediate);
      return runJob(name, input);
    };
    const level = behindAWindmill(['red', 'blue']);
    expect(await search(level, new JobPool([dawdling, dawdling, dawdling]))).toEqual(await search(level));
  });
});

test.each([
  ['a cut in the rope', underAPlug(false)],
  ['a wait for the windmill', behindAWindmill()],
  ['the wind', downwind(0)],
])('a sweep finds no win without %s', { tags: ['slow'] }, async (_, level) => {
  expect(await winsInSweep(level)).toEqual([]);
});

describe('timing', () => {
  const level = behindAWindmill(['red', 'red']);
  const blueprint = blueprintOf(level);
  const through = (wait: number): Shot => ({ ...shot(16.5, 0.986), wait });
  /** A wait after which the window is open. */
  const OPEN = 2.9;
  const windowAtOpen = async () => (await findTimingWindows(blueprint, [through(OPEN)], work))[0]!;

  test('a window ends where the shot stops winning', async () => {
    const { early, late, seconds } = await windowAtOpen();
    const outcomes = [-early - 0.3, -early, late, late + 0.3].map(
      (off) => play(level, [through(OPEN + off)]).outcome,
    );
    expect(outcomes).toEqual([null, 'won', 'won', null]);
    expect(seconds).toBeCloseTo(early + late, 1);
  });

  test('a shot at the edge of its window is forgiven less', { tags: ['slow'] }, async () => {
    const { late } = await windowAtOpen();
    expect(await forgivenessOf(blueprint, [through(OPEN + late)], work)).toBeLessThan(
      (await forgivenessOf(blueprint, [through(OPEN)], work)) - 0.15,
    );
  });

  test('a second shot keeps to the clock, however long the first one takes', { tags: ['slow'] }, async () => {
    const first = shot(100, 0.8);
    const ready = toSeconds(play(level, [first]).events.find(({ type }) => type === 'shot_resolved')!.tick);
    const shots = [first, through(OPEN + toSeconds(cycleOf(blueprint)!) - ready)];
    const launches = (await launchesOf(blueprint, shots, work))!;
    const sooner = shots.with(0, shot(170, 1));
    expect(play(level, sooner).outcome).toBe('lost');
    expect(await work.pool.run('replayOnTime', { blueprint, shots: sooner, launches })).toMatchObject({
      outcome: 'won',
    });
  });

  test('a timed proof passes the gate, and the designer is told its window', { tags: ['slow'] }, async () => {
    const solution = await solved(behindAWindmill());
    expect(solution.losingPauses).toBeUndefined();
    expect(notesOn(solution, NOUNS)).toMatchObject([
      {
        title: 'This win needs timing',
        advice: expect.stringMatching(/^The shot must be fired within a window of \d\.\d+ s\./),
      },
    ]);
    // Four sails at 20° a second leave a gap every 4.5 s.
    expect(solution.proof.shots[0]!.wait).toBeLessThan(4.75);
    const proved = withScene(behindAWindmill(), withWin(behindAWindmill().scene, solution));
    expect(await verifyLevel(proved, work)).toMatchObject({ failures: [], warnings: [] });
    expect((await solved(proved)).proof).toEqual(solution.proof);
  });

  test('a windmill that is out of the way asks for no wait and no timing', { tags: ['slow'] }, async () => {
    const open = levelOf([ground(), sling(['red']), pig('pig', [900, 980]), ...windmill([2000, 400], 90)]);
    const { proof, timing } = await solved(open);
    expect([proof.shots[0]!.wait, timing]).toEqual([undefined, undefined]);
  });

  test('the cycle is when all that repeats is back where it was', () => {
    const lift = mover('lift', [500, 500], [80, 20], { path: { points: [[0, 360]], speed: 120 } });
    expect(toSeconds(cycleOf(blueprintOf(levelOf([lift, ...windmill([2000, 400], 90)])))!)).toBe(12);
  });
});

test('the random player fires at any moment of a cycle, and allows for the wind', () => {
  const random = seededRandom(1);
  const waits = Array.from(
    { length: 30 },
    () => randomGame(blueprintOf(behindAWindmill()), random)[0]!.wait!,
  );
  expect([Math.min(...waits) < 3, Math.max(...waits) > 15]).toEqual([true, true]);

  const [windy, calm] = [blueprintOf(downwind(700)), blueprintOf(downwind(0))];
  const aim = randomGame(windy, random)[0]!;
  const around = grow(targetArea(windy), 20);
  expect([secondsToReach(windy, aim, around) !== null, secondsToReach(calm, aim, around)]).toEqual([
    true,
    null,
  ]);
});
