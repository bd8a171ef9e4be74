import { pMapIterable } from 'p-map';
import type { JobInput, JobName, JobOutput, JobRunner } from './jobs/index.ts';

export class Cancelled extends Error {
  constructor() {
    super('Cancelled.');
  }
}

/** The part of an AbortSignal that is needed here. */
export interface CancelSignal {
  readonly aborted: boolean;
  addEventListener?: (type: 'abort', listener: () => void) => void;
}

/** Shares one abort listener among all the jobs that wait on a signal. */
const waitingOn = new WeakMap<CancelSignal, Set<(error: Cancelled) => void>>();

function untilCancelled<Result>(job: Promise<Result>, signal: CancelSignal): Promise<Result> {
  const waiting = waitingOn.get(signal) ?? new Set();
  if (!waitingOn.has(signal)) {
    waitingOn.set(signal, waiting);
    signal.addEventListener?.('abort', () => waiting.forEach((reject) => reject(new Cancelled())));
  }
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    void job.then(resolve, reject).then(() => waiting.delete(reject));
  });
}

/** More would mostly wait: the replays that measure forgiveness are this many, and a search has fewer jobs at once. */
export const MAX_USEFUL_WORKERS = 20;

/** Hands jobs to whichever runner is idle. */
export class JobPool {
  /** How many jobs run at once. It may decide how far ahead work is started, but never a result. */
  readonly size: number;
  private readonly idle: JobRunner[];
  private readonly waiting: ((runner: JobRunner) => void)[] = [];

  constructor(runners: JobRunner[]) {
    this.size = runners.length;
    this.idle = [...runners];
  }

  /**
   * Rejects with `Cancelled` as soon as the signal aborts. A running job's result is discarded; a queued job never
   * runs.
   */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: CancelSignal,
  ): Promise<JobOutput<Name>> {
    const job = this.dispatch(name, input, signal);
    return signal ? untilCancelled(job, signal) : job;
  }

  private async dispatch<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: CancelSignal,
  ): Promise<JobOutput<Name>> {
    const runner =
      this.idle.shift() ?? (await new Promise<JobRunner>((resolve) => this.waiting.push(resolve)));
    try {
      const output = signal?.aborted ? undefined : await runner(name, input);
      if (signal?.aborted) throw new Cancelled();
      return output as JobOutput<Name>;
    } finally {
      const next = this.waiting.shift();
      if (next) next(runner);
      else this.idle.unshift(runner);
    }
  }
}

export interface Progress {
  label: string;
  /** From 0 to 1. */
  share: number;
}

/** The context of a long analysis: its job pool, cancel signal and progress callback. */
export interface Work {
  pool: JobPool;
  signal?: CancelSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Yields each item's result in order, and works far enough ahead to keep every worker busy. Leave the loop once the
 * answer is clear, and the rest is never started.
 */
export function resultsInOrder<Item, Result>(
  items: Iterable<Item>,
  { pool }: Work,
  start: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  return pMapIterable(items, start, { concurrency: pool.size, backpressure: pool.size });
}

/** A part of some work that can also be cancelled by itself. */
export function partOf(whole: Work): { work: Work; cancel: () => void } {
  const listeners: (() => void)[] = [];
  let isCancelled = false;
  const cancel = (): void => {
    isCancelled = true;
    for (const listener of listeners.splice(0)) listener();
  };
  const signal: CancelSignal = {
    get aborted() {
      return isCancelled || Boolean(whole.signal?.aborted);
    },
    addEventListener: (_, listener) => listeners.push(listener),
  };
  if (whole.signal)
    untilCancelled(new Promise((resolve) => listeners.push(() => resolve(null))), whole.signal).catch(cancel);
  return { work: { ...whole, signal }, cancel };
}

/** The same work with no progress reports, for what runs beside something that makes its own. */
export function quietly(work: Work): Work {
  return { ...work, onProgress: () => {} };
}
