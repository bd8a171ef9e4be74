import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inlinePool } from '../../src-main/workers/thread-pool.ts';
import { Cancelled, type JobPool } from '../../src-shared/analysis/pool.ts';
import { solve, type Solution } from '../../src-shared/analysis/solve.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { ground, levelOf, sealedPig, sling, tower } from '../support/levels.ts';
import { megabytes, millisecondsFor, printTable, printVerdict } from './report.ts';

/** It cannot be won, so a search of it runs to the end of any budget. */
const endless = (boxes: number) =>
  levelOf([ground(), sling(['chuck', 'bomb', 'red']), ...tower(boxes), ...sealedPig(1500)]);

const LONG_SEARCH = 600;

export async function measureLongSearch(
  withWorkers: (count: number, task: (pool: JobPool) => Promise<number>) => Promise<number>,
) {
  const results: Solution[] = [];
  const timeWith = (count: number) =>
    withWorkers(count, (pool) =>
      millisecondsFor(async () => results.push(await solve(endless(12), { pool }, LONG_SEARCH))),
    );
  const [one, two] = [await timeWith(1), await timeWith(2)];
  printTable(`A search of ${LONG_SEARCH} shots that finds no win`, [
    ['Workers', 'Seconds'],
    [1, (one / 1000).toFixed(2)],
    [2, (two / 1000).toFixed(2)],
  ]);
  printVerdict(
    `two workers 1.6× as fast as one (${(one / two).toFixed(2)}×), with the same result`,
    one / two >= 1.6 && isDeepStrictEqual(results[0], results[1]),
  );
}

export async function measureCancel(pool: JobPool) {
  const rows = [];
  for (const after of [50, 150, 300, 500, 800]) {
    const controller = new AbortController();
    const search = solve(endless(20), { pool, signal: controller.signal }).catch((error: unknown) => {
      if (!(error instanceof Cancelled)) throw error;
    });
    await sleep(after);
    const start = performance.now();
    controller.abort();
    await search;
    const answered = performance.now() - start;
    // A new job starts only when one that was under way has ended.
    const nothing = { blueprint: blueprintOf(levelOf([])), shots: [] };
    await Promise.all([pool.run('birdsToWin', nothing), pool.run('birdsToWin', nothing)]);
    rows.push({ after, answered, free: performance.now() - start });
  }
  printTable('Cancelling a search, in milliseconds', [
    ['Cancelled after', 'Until it returns', 'Until new jobs have run'],
    ...rows.map(({ after, answered, free }) => [after, answered.toFixed(1), free.toFixed(1)]),
  ]);
  printVerdict(
    'within 200 ms',
    rows.every(({ free }) => free <= 200),
  );
}

const CHECKPOINTS = [1000, 4000, 7000, 10_000];

/** Bytes of growth from the first checkpoint to the last that still count as flat. */
const FLAT = { heap: 2 * 1024 * 1024, resident: 16 * 1024 * 1024 };

/** In this thread, so that the search, its jobs and the engine are all in the figures. */
export async function measureMemory() {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const budget = CHECKPOINTS.at(-1)!;
  const samples: { shots: number; heap: number; resident: number }[] = [];
  const onProgress = ({ share }: { share: number }) => {
    const shots = CHECKPOINTS[samples.length];
    if (shots === undefined || share * budget < shots) return;
    collectGarbage();
    const { heapUsed: heap, rss: resident } = process.memoryUsage();
    samples.push({ shots, heap, resident });
  };
  await solve(endless(3), { pool: inlinePool(), onProgress }, budget);
  printTable('Memory during one search', [
    ['Shots', 'JavaScript heap, MB', 'Whole process, MB'],
    ...samples.map(({ shots, heap, resident }) => [shots, megabytes(heap), megabytes(resident)]),
  ]);
  const [first, last] = [samples[0]!, samples.at(-1)!];
  printVerdict(
    'flat (under 2 MB more heap and 16 MB more in all)',
    last.heap - first.heap < FLAT.heap && last.resident - first.resident < FLAT.resident,
  );
}
