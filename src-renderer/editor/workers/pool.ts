import type { JobRunner } from '../../../src-shared/analysis/jobs/index.ts';
import { JobPool, MAX_USEFUL_WORKERS } from '../../../src-shared/analysis/pool.ts';
import { lazyWorker } from './lazy-worker.ts';

function lazyRunner(): JobRunner {
  const withWorker = lazyWorker<JobRunner>(
    () => new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' }),
  );
  return (name, input) => withWorker((run) => run(name, input));
}

const runners = Array.from(
  { length: Math.min(navigator.hardwareConcurrency, MAX_USEFUL_WORKERS) },
  lazyRunner,
);

export const pool = new JobPool(runners);

/** A search has no more jobs at once. The others start when they are first needed, since each takes memory. */
const WARMED = 8;

let warm = false;

/** Warms up the engine's JIT in the workers, once. That halves the time of the first Test Winnable. */
export function warmUpWorkers(): void {
  if (warm) return;
  warm = true;
  for (const run of runners.slice(0, WARMED)) run('warmUp', null).catch(() => {});
}
