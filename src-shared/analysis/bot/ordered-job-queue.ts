interface PendingJob {
  due: number;
  outcome: Promise<() => void>;
}

/**
 * Runs several jobs at once and delivers their results in an order that depends only on each job's estimated cost. No
 * worker waits for a whole batch, and the outcome does not depend on which worker was quicker. Library queues deliver
 * in finishing order or in starting order, and so give only one of these two properties.
 */
export class OrderedJobQueue {
  private readonly pending: PendingJob[] = [];
  private clock = 0;

  get size(): number {
    return this.pending.length;
  }

  /** `cost` is in any unit, so long as it is the same for all jobs. */
  start<Result>(cost: number, job: Promise<Result>, onResult: (result: Result) => void): void {
    const outcome = job.then((result) => () => onResult(result));
    // `takeNext` throws the first failure. Later jobs are never awaited, so avoid unhandled rejections from them.
    outcome.catch(() => {});
    this.pending.push({ due: this.clock + cost, outcome });
    this.pending.sort((a, b) => a.due - b.due);
  }

  async takeNext(): Promise<void> {
    const { due, outcome } = this.pending.shift()!;
    this.clock = due;
    (await outcome)();
  }
}
