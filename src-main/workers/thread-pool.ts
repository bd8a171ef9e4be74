import { wrap, type Endpoint } from 'comlink';
import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { runJob, type JobRunner } from '../../src-shared/analysis/jobs/index.ts';
import { JobPool, MAX_USEFUL_WORKERS } from '../../src-shared/analysis/pool.ts';
import { JOB_WORKER_SCRIPT } from '../app-paths.ts';

/** For work that has one job at a time, where a thread would only add its start-up. */
export function inlinePool(): JobPool {
  return new JobPool([runJob]);
}

function startWorker(script: string): { worker: Worker; runner: JobRunner } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(script, { workerData: port2, transferList: [port2] });
  const remote = wrap<JobRunner>(port1 as unknown as Endpoint);
  let crash: Error | undefined;
  let abandon: ((error: Error) => void) | undefined;
  worker.on('error', (error) => {
    crash = error;
    abandon?.(error);
  });
  const runner: JobRunner = (name, input) =>
    new Promise((resolve, reject) => {
      abandon = reject;
      if (crash) reject(crash);
      else remote(name, input).then(resolve, reject);
    });
  return { worker, runner };
}

/** Runs `task` with a pool of threads, one per core by default, and terminates them afterwards. */
export async function withWorkers<Result>(
  count: number | undefined,
  task: (pool: JobPool) => Promise<Result>,
  script = JOB_WORKER_SCRIPT,
): Promise<Result> {
  const size = Math.min(count ?? availableParallelism(), MAX_USEFUL_WORKERS);
  const workers = Array.from({ length: size }, () => startWorker(script));
  try {
    return await task(new JobPool(workers.map(({ runner }) => runner)));
  } finally {
    await Promise.all(workers.map(({ worker }) => worker.terminate()));
  }
}
