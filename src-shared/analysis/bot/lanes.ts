interface Errand {
  due: number;
  outcome: Promise<() => void>;
}

/**
 * Keeps several jobs under way, and hands their results over in an order that depends only on how long each was
 * expected to take. So no worker waits for a whole batch to end, and no result depends on which worker was quicker.
 */
export class Lanes {
  private readonly errands: Errand[] = [];
  private clock = 0;

  get busy(): number {
    return this.errands.length;
  }

  /** `cost` is in any unit, so long as it is the same for all jobs. */
  start<Result>(cost: number, job: Promise<Result>, onResult: (result: Result) => void): void {
    const outcome = job.then((result) => () => onResult(result));
    // A failure surfaces in `takeNext`. Those of the jobs behind it have nobody left to hear them.
    outcome.catch(() => {});
    this.errands.push({ due: this.clock + cost, outcome });
    this.errands.sort((a, b) => a.due - b.due);
  }

  async takeNext(): Promise<void> {
    const { due, outcome } = this.errands.shift()!;
    this.clock = due;
    (await outcome)();
  }
}
