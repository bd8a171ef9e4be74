import type { Order } from '../../model/scene.ts';
import { toTicks } from '../constants.ts';
import type { Run } from '../run.ts';

/** The longest that a replay waits for an order to be carried out. It is enough to walk 190 m. */
const LONGEST_ORDER_TICKS = toTicks(120);

/** Gives recorded orders to a run, each at its time. The run may have had the first of them already. */
export class OrderPlayer {
  /** The last tick at which an order was given or was being carried out. Null if there has been no order. */
  busyAt: number | null;

  private readonly pending: Order[];
  private givenAt: number;

  constructor(
    private readonly run: Run,
    orders: readonly Order[],
  ) {
    const given = run.orders.length;
    this.givenAt = run.tick;
    this.busyAt = given > 0 ? run.tick : null;
    this.pending = orders
      .toSorted((a, b) => a.after_shots - b.after_shots || a.at - b.at)
      .slice(given)
      .filter(({ after_shots: shots, at }) =>
        shots === run.shotsFired ? toTicks(at) >= run.ticksSinceLaunch : shots > run.shotsFired,
      );
  }

  /** The ticks until the next order. Null if there is none before the next shot. */
  get ticksToNext(): number | null {
    const [next] = this.pending;
    return next?.after_shots === this.run.shotsFired ? toTicks(next.at) - this.run.ticksSinceLaunch : null;
  }

  /** True while an order is still to come, or is being carried out. */
  get busy(): boolean {
    return this.ticksToNext !== null || this.isObeyed;
  }

  giveDue(): void {
    const { run } = this;
    while (this.ticksToNext === 0) {
      run.giveOrder(this.pending.shift()!);
      this.busyAt = this.givenAt = run.tick;
    }
    if (this.isObeyed) this.busyAt = run.tick;
  }

  private get isObeyed(): boolean {
    const { run } = this;
    return this.busyAt !== null && run.tick - this.givenAt < LONGEST_ORDER_TICKS && run.isAnyoneObeying;
  }
}
