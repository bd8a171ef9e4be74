import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { ErrorReplays, FLUKE_BELOW, STEADY_FROM } from '../forgiveness.ts';
import type { Attempt } from '../jobs/play.ts';
import { neededShots } from '../needed-shots.ts';
import { findLosingPauses, sampleLosingPauses } from '../pauses.ts';
import type { Work } from '../pool.ts';
import { launchesOf } from '../timing.ts';
import { mostForgivingFirst } from './choose-win.ts';

/** A fluke has had about this many replays by the time that it is known to be one. */
const RANKING_REPLAYS = 7;

interface Tested {
  win: Attempt;
  replays: ErrorReplays;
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

  forgiveness(win: Attempt): Promise<number> {
    return this.test(win).replays.share();
  }

  /** Quicker than `forgiveness`, since it stops once the answer is clear. */
  forgives(win: Attempt, least: number): Promise<boolean> {
    return this.test(win).replays.reaches(least);
  }

  async losingPauses(win: Attempt): Promise<Shot[] | null> {
    const tested = this.test(win);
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
    return (await this.forgives(win, leastForgiveness)) && !(await this.losingPauses(win));
  }

  /**
   * Returns the first repeatable win, without its needless shots. It tries the most promising few for each number of
   * birds, fewest birds first.
   */
  async firstRepeatable(wins: Attempt[], leastForgiveness = FLUKE_BELOW): Promise<Attempt | null> {
    const { blueprint, work } = this;
    for (const birds of new Set(wins.map(({ shots }) => shots.length).sort((a, b) => a - b))) {
      const alike = wins.filter(({ shots }) => shots.length === birds).sort((a, b) => b.score - a.score);
      for (const win of await mostForgivingFirst(alike, (each) => this.test(each).replays)) {
        const needed = await neededShots(blueprint, win, work);
        if (await this.isRepeatable(needed, leastForgiveness)) return needed;
        if (needed === win) continue;
        // Keep a shot that the exact replay does not need if it is what makes the win survive aiming error.
        this.test(win).hasSpareShots = true;
        if (await this.isRepeatable(win, Math.max(leastForgiveness, STEADY_FROM))) return win;
      }
    }
    return null;
  }

  /** The most forgiving tested win that wins with any pause, or failing that, the most forgiving of all. */
  async leastBad(): Promise<Attempt> {
    const ranked = await Promise.all(
      [...this.tested.values()].map(async (each) => ({
        ...each,
        share: await each.replays.share(RANKING_REPLAYS),
      })),
    );
    ranked.sort((a, b) => Number(a.hasSpareShots) - Number(b.hasSpareShots) || b.share - a.share);
    for (const { win } of ranked) if (!(await this.losingPauses(win))) return win;
    return ranked[0]!.win;
  }

  get wins(): Attempt[] {
    return [...this.tested.values()].map(({ win }) => win);
  }

  private test(win: Attempt): Tested {
    const key = JSON.stringify([win.shots, win.orders]);
    if (!this.tested.has(key))
      this.tested.set(key, {
        win,
        hasSpareShots: false,
        replays: new ErrorReplays(this.blueprint, win, this.work),
      });
    return this.tested.get(key)!;
  }
}
