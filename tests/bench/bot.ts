import { isDeepStrictEqual } from 'node:util';
import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { searchForWin } from '../../src-shared/analysis/bot/search.ts';
import { randomWinRate } from '../../src-shared/analysis/random-play.ts';
import { Cancelled, type JobPool } from '../../src-shared/analysis/pool.ts';
import { DEFAULT_BUDGET } from '../../src-shared/analysis/solve.ts';
import type { Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf, type Blueprint } from '../../src-shared/sim/blueprint.ts';
import { hasPublicLevels, LEVEL_SETS, NO_PUBLIC_LEVELS, settledLevels } from '../support/science-birds.ts';
import { measureCancel, measureLongSearch, measureMemory } from './bot-limits.ts';
import { GRID, sweepGrid } from './grid-sweep.ts';
import { median, percentile, printTable, printVerdict } from './report.ts';

const RANDOM_GAMES = 16;

type Player = (blueprint: Blueprint, pool: JobPool, onWin: (shots: Shot[]) => void) => Promise<void>;

interface Game {
  /** Null when no win was found. */
  shots: Shot[] | null;
  /** To the first win, or to giving up. */
  seconds: number;
}

const bot: Player = async (blueprint, pool, onWin) => {
  const won = new AbortController();
  const onFirstWin = ({ shots }: { shots: Shot[] }) => {
    onWin(shots);
    won.abort();
  };
  await searchForWin(
    blueprint,
    { budget: DEFAULT_BUDGET, hint: [], onFirstWin },
    { pool, signal: won.signal },
  ).catch((error: unknown) => {
    if (!(error instanceof Cancelled)) throw error;
  });
};

/** A win counts only if it replays from a cold start. That replay is not in the time. */
async function playAll(player: Player, blueprints: Blueprint[], pool: JobPool): Promise<Game[]> {
  const games: Game[] = [];
  for (const blueprint of blueprints) {
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    const wins: (Game & { shots: Shot[] })[] = [];
    await player(blueprint, pool, (shots) => wins.push({ shots, seconds: elapsed() }));
    const [win] = wins;
    games.push(win ?? { shots: null, seconds: elapsed() });
    if (win && (await pool.run('replay', { blueprint, shots: win.shots })).outcome !== 'won')
      throw new Error('A win did not replay from a cold start.');
  }
  return games;
}

/** Workers as the editor has them: started, and with their code warm. */
function withWarmWorkers<Result>(count: number, task: (pool: JobPool) => Promise<Result>): Promise<Result> {
  return withWorkers(count, async (pool) => {
    await Promise.all(Array.from({ length: count }, () => pool.run('warmUp', undefined)));
    return task(pool);
  });
}

const winsIn = (games: Game[]) => games.filter(({ shots }) => shots).length;
const timesOf = (games: Game[]) => games.map(({ seconds }) => seconds);
const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

function row(name: string, games: Game[]) {
  const times = timesOf(games);
  const figures = [median(times), percentile(times, 0.9), Math.max(...times)];
  return [name, `${winsIn(games)} of ${games.length}`, ...figures.map((seconds) => seconds.toFixed(2))];
}

async function measureSoundSet() {
  const { blueprints, two, grid, luck } = await withWarmWorkers(2, async (pool) => {
    const all = (await settledLevels(LEVEL_SETS['Sound set'], { pool })).map(({ level }) =>
      blueprintOf(level),
    );
    return {
      blueprints: all,
      two: await playAll(bot, all, pool),
      grid: await playAll(sweepGrid, all, pool),
      luck: await Promise.all(all.map((blueprint) => randomWinRate(blueprint, RANDOM_GAMES, { pool }))),
    };
  });
  const one = await withWarmWorkers(1, (pool) => playAll(bot, blueprints, pool));

  printTable('The settled sound set: seconds to the first win, or to giving up', [
    ['Player', 'Won', 'Median', '90th percentile', 'Longest'],
    row('Bot, 2 workers', two),
    row('Bot, 1 worker', one),
    row(`Greedy ${GRID.angles.length} × ${GRID.powers.length} grid, 2 workers`, grid),
  ]);
  const lead = median(timesOf(grid)) / median(timesOf(two));
  const speedUp = total(timesOf(one)) / total(timesOf(two));
  const same = one.every(({ shots }, index) => isDeepStrictEqual(shots, two[index]!.shots));
  const rate = total(luck) / luck.length;
  printVerdict('at least 90% won', winsIn(two) >= 0.9 * two.length);
  printVerdict('a median under 1 s', median(timesOf(two)) < 1);
  printVerdict(
    `as many wins as the grid, in a fifth of its median time (${lead.toFixed(1)}× less)`,
    winsIn(two) >= winsIn(grid) && lead >= 5,
  );
  printVerdict(`two workers 1.6× as fast as one over the set (${speedUp.toFixed(2)}×)`, speedUp >= 1.6);
  printVerdict('the same shots with one worker as with two', same);
  printVerdict(
    `the random player wins at most 15% (${(100 * rate).toFixed(1)}% of ${RANDOM_GAMES * luck.length} games)`,
    rate <= 0.15,
  );
}

export async function run() {
  if (hasPublicLevels) await measureSoundSet();
  else console.log(`\nThe sound set is skipped: ${NO_PUBLIC_LEVELS}`);
  await measureLongSearch(withWarmWorkers);
  await withWarmWorkers(2, measureCancel);
  await measureMemory();
}
