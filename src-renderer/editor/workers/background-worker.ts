import { expose } from 'comlink';
import { forecast } from '../../../src-shared/analysis/forecast.ts';
import { runJob } from '../../../src-shared/analysis/jobs/index.ts';
import { findLoads, type Loads } from '../../../src-shared/analysis/load-bearing.ts';
import { Cancelled, JobPool, type Work } from '../../../src-shared/analysis/pool.ts';
import { Reviewer, type Review } from '../../../src-shared/analysis/review.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';

/** Milliseconds of work between yields to the event loop, so that a cancel message can arrive. */
const BREATH_MS = 25;

let lastBreath = 0;

const pool = new JobPool([
  async (name, input) => {
    if (performance.now() - lastBreath > BREATH_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      lastBreath = performance.now();
    }
    return runJob(name, input);
  },
]);

const reviewer = new Reviewer();
const running = new Map<number, AbortController>();

/** Null when it was cancelled. */
async function cancellable<Result>(
  id: number,
  task: (work: Work) => Promise<Result>,
): Promise<Result | null> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    return await task({ pool, signal: controller.signal });
  } catch (error) {
    if (error instanceof Cancelled) return null;
    throw error;
  } finally {
    running.delete(id);
  }
}

/** Milliseconds between reports of partial results. */
const REPORT_MS = 150;

/** Awaits the last partial report before returning, so that none arrives after the final result. */
async function reportLoads(level: Level, work: Work, tell: (loads: Loads) => unknown): Promise<Loads> {
  let reportedAt = performance.now();
  let reported: unknown;
  const loads = await findLoads(blueprintOf(level), work, (soFar) => {
    if (performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    reported = tell(soFar);
  });
  await reported;
  return loads;
}

const background = {
  review: (id: number, level: Level, tell: (review: Review) => unknown) =>
    cancellable(id, async (work) => {
      for await (const review of reviewer.review(level, work)) await tell(review);
    }),
  forecast: (id: number, level: Level) => cancellable(id, (work) => forecast(level, work)),
  loads: (id: number, level: Level, tell: (loads: Loads) => unknown) =>
    cancellable(id, (work) => reportLoads(level, work, tell)),
  contacts: (id: number, level: Level) =>
    cancellable(id, ({ signal }) => pool.run('touch', blueprintOf(level), signal)),
  cancel: (id: number) => running.get(id)?.abort(),
};

export type Background = typeof background;

expose(background);
