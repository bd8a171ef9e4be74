import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { generateLevel } from '../../src-shared/analysis/generate/generate.ts';
import { DEFAULT_REQUEST, DIFFICULTIES } from '../../src-shared/analysis/generate/request.ts';
import { solve } from '../../src-shared/analysis/solve.ts';
import { ASSETS, withScene } from '../support/levels.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const SEEDS = 11;
const kit = { assets: ASSETS, tuning: {} };
const seconds = (milliseconds: number) => (milliseconds / 1000).toFixed(1);

export async function run() {
  const all: number[] = [];
  const rows: (string | number)[][] = [];
  await withWorkers(undefined, async (pool) => {
    await generateLevel({ ...DEFAULT_REQUEST, seed: 0 }, kit, { pool });
    for (const difficulty of DIFFICULTIES) {
      const [times, solving]: [number[], number[]] = [[], []];
      for (let seed = 101; seed < 101 + SEEDS; seed++) {
        const started = performance.now();
        const made = await generateLevel({ ...DEFAULT_REQUEST, difficulty, seed }, kit, { pool });
        times.push(performance.now() - started);
        if (made.result === 'unmet') continue;
        const unproved = withScene(made.level, { proof: undefined, stars: undefined });
        solving.push(await millisecondsFor(() => solve(unproved, { pool })));
      }
      all.push(...times);
      const spread = [median(times), Math.max(...times), median(solving)].map(seconds);
      rows.push([difficulty, `${solving.length} of ${SEEDS}`, ...spread]);
    }
  });
  printTable('Seconds for a settled, proved level, rejected layouts included, with warm workers', [
    ['Asked for', 'Made', 'Median', 'Longest', 'Test Winnable alone on the result'],
    ...rows,
  ]);
  printVerdict(`a median under 5 s (it is ${seconds(median(all))} s over all)`, median(all) < 5000);
}
