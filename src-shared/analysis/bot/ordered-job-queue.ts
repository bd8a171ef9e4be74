interface PendingJob {
  due: number;
  outcome: Promise<() => void>;
}

/**
 * Keeps several jobs under way, and hands their results over in an order that depends only on how long each was
 * expected to take. So no worker waits for a whole batch to end, and no result depends on which worker was quicker.
 * A library's queue hands results over as they finish or as they were started, and so gives only one of the two.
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
    // A failure surfaces in `takeNext`. Those of the jobs behind it have nobody left to hear them.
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
