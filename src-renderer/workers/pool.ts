import { wrap } from 'comlink';
import type { JobRunner } from '../../src-shared/analysis/jobs/index.ts';
import { JobPool, MAX_USEFUL_WORKERS } from '../../src-shared/analysis/pool.ts';

/** Starts its worker on first use, and a new one after a failure, which may have left the engine unsound. */
function lazyRunner(): JobRunner {
  let worker: Worker | undefined;
  let remote: JobRunner | undefined;
  return async (name, input) => {
    const running = (worker ??= new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' }));
    const run = (remote ??= wrap<JobRunner>(running));
    const listening = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        running.addEventListener('error', () => reject(new Error('A background worker stopped.')), listening);
        run(name, input).then(resolve, reject);
      });
    } catch (error) {
      running.terminate();
      worker = remote = undefined;
      throw error;
    } finally {
      listening.abort();
    }
  };
}

const runners = Array.from(
  { length: Math.min(navigator.hardwareConcurrency, MAX_USEFUL_WORKERS) },
  lazyRunner,
);

export const pool = new JobPool(runners);

let warm = false;

/** Has every worker rehearse, once, which halves the time of the first Test Winnable. */
export function warmUpWorkers(): void {
  if (warm) return;
  warm = true;
  for (const run of runners) run('rehearse', null).catch(() => {});
}
