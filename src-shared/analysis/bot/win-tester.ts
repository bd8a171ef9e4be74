import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { FLUKE_BELOW, FORGIVENESS_REPLAYS, forgivenessOf, STEADY_FROM } from '../forgiveness.ts';
import type { Attempt } from '../jobs/play.ts';
import { neededShots } from '../needed-shots.ts';
import { findLosingPauses, sampleLosingPauses } from '../pauses.ts';
import type { Work } from '../pool.ts';
import { launchesOf } from '../timing.ts';
import { mostForgivingFirst } from './choose-win.ts';

interface Tested {
  win: Attempt;
  forgiveness: number;
  hasSpareShots: boolean;
  losingPauses?: Promise<Shot[] | null>;
}

/** Tests whether a person could repeat a win: it is no fluke, and it wins with any pause. Results are cached. */
export class WinTester {
  private readonly tested = new Map<string, Tested>();

  /** Pauses are tried only where the level is `still`, and no shot of the win is fired while a contraption moves. */
  constructor(
    private readonly blueprint: Blueprint,
    private readonly still: boolean,
    private readonly work: Work,
  ) {}

  async forgiveness(win: Attempt): Promise<number> {
    return (await this.test(win)).forgiveness;
  }

  async losingPauses(win: Attempt): Promise<Shot[] | null> {
    const tested = await this.test(win);
    return this.still ? (tested.losingPauses ??= this.tryPauses(win)) : null;
  }

  private async tryPauses({ shots, orders }: Attempt): Promise<Shot[] | null> {
    const { blueprint, work } = this;
    if (await launchesOf(blueprint, shots, work)) return null;
    return orders
      ? sampleLosingPauses(blueprint, shots, work, orders)
      : findLosingPauses(blueprint, shots, work);
  }

  private async isRepeatable(win: Attempt, leastForgiveness: number): Promise<boolean> {
    return (await this.forgiveness(win)) >= leastForgiveness && !(await this.losingPauses(win));
  }

  /**
   * Returns the first repeatable win, without its needless shots. It tries the most promising few for each number of
   * birds, fewest birds first.
   */
  async firstRepeatable(wins: Attempt[], leastForgiveness = FLUKE_BELOW): Promise<Attempt | null> {
    const { blueprint, work } = this;
    for (const birds of new Set(wins.map(({ shots }) => shots.length).sort((a, b) => a - b))) {
      const alike = wins.filter(({ shots }) => shots.length === birds).sort((a, b) => b.score - a.score);
      for (const win of await mostForgivingFirst(blueprint, alike, work)) {
        const needed = await neededShots(blueprint, win, work);
        if (await this.isRepeatable(needed, leastForgiveness)) return needed;
        if (needed === win) continue;
        // Keep a shot that the exact replay does not need if it is what makes the win survive aiming error.
        (await this.test(win)).hasSpareShots = true;
        if (await this.isRepeatable(win, Math.max(leastForgiveness, STEADY_FROM))) return win;
      }
    }
    return null;
  }

  /** The most forgiving tested win that wins with any pause, or failing that, the most forgiving of all. */
  async leastBad(): Promise<Attempt> {
    const ranked = [...this.tested.values()].sort(
      (a, b) => Number(a.hasSpareShots) - Number(b.hasSpareShots) || b.forgiveness - a.forgiveness,
    );
    for (const { win } of ranked) if (!(await this.losingPauses(win))) return win;
    return ranked[0]!.win;
  }

  get wins(): Attempt[] {
    return [...this.tested.values()].map(({ win }) => win);
  }

  private async test(win: Attempt): Promise<Tested> {
    const key = JSON.stringify([win.shots, win.orders]);
    if (!this.tested.has(key))
      this.tested.set(key, {
        win,
        hasSpareShots: false,
        forgiveness: await forgivenessOf(
          this.blueprint,
          win.shots,
          this.work,
          FORGIVENESS_REPLAYS,
          0,
          win.orders,
        ),
      });
    return this.tested.get(key)!;
  }
}
