import { clamp } from '../../math/scalar.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { FLUKE_BELOW, STEADY_FROM } from '../forgiveness.ts';
import type { Attempt } from '../jobs/play.ts';
import { withPause } from '../pauses.ts';
import type { Work } from '../pool.ts';
import { findTimingWindows, withCentredWaits, withShortestWaits, type TimingWindow } from '../timing.ts';
import { searchForWin, type SearchOptions, type SearchResult } from './search.ts';
import { searchForSteadyWin } from './steady.ts';
import { WinTester } from './win-tester.ts';

/** When no win is repeatable yet: the number of extra searches, and the budget of each in shots. */
const RETRIES = { searches: 4, shots: 120 };

/** The budget, in shots, of a search for a win with fewer birds, and its patience for each bird. */
const CHEAPER = { shots: 40, patience: 10 };

/** The forgiveness that a shorter wait may cost. It is about one replay, which is within the noise of the measure. */
const SHORTER_WAIT_COST = 0.06;

/** The first search has its own seed. These only have to differ from that and from each other. */
const SEEDS = { cheaper: 100, retries: 200 };

/**
 * Returns winning shot lists from the shot map. It gets the best repeatable win so far, so that it can skip mapping.
 */
export type MappedWins = (best: Attempt | null) => Promise<Shot[][]> | Shot[][];

/** Runs the bot's searches on one budget, and picks the win that makes the best proof. */
export class Prover {
  readonly tester: WinTester;
  shotsTried = 0;
  private readonly found: Attempt[] = [];

  /** `still` is true for a level in which nothing moves until a shot is fired. */
  constructor(
    private readonly blueprint: Blueprint,
    private readonly still: boolean,
    private readonly budget: number,
    private readonly work: Work,
  ) {
    this.tester = new WinTester(blueprint, still, work);
  }

  /** Every win that has been seen, repeatable or not. */
  get wins(): Attempt[] {
    return [...new Set([...this.found, ...this.tester.wins])];
  }

  async search(options: Partial<SearchOptions>, label?: string): Promise<SearchResult> {
    const { blueprint, still, work } = this;
    const budget = Math.min(options.budget ?? Infinity, this.budget - this.shotsTried);
    const onProgress: Work['onProgress'] = (progress) =>
      work.onProgress?.({ ...progress, label: label ?? progress.label });
    const result = await searchForWin(
      blueprint,
      { hint: [], ...options, budget, still },
      { ...work, onProgress },
    );
    this.shotsTried += result.shotsTried;
    this.found.push(...result.wins);
    return result;
  }

  /**
   * Finds the best proof among these wins, the shot map's wins and further searches. Returns null if there is no win.
   */
  async improve(wins: Attempt[], mappedWins: MappedWins = () => []): Promise<Attempt | null> {
    const { tester } = this;
    let best = await tester.firstRepeatable(wins);
    if (!best && wins.length > 0) best = await this.steadier();
    best &&= await this.searchCheaper(best);

    const mapped = await this.replayWins(await mappedWins(best));
    if (wins.length + mapped.length === 0) return null;
    if (!best) return (await tester.firstRepeatable(mapped)) ?? tester.leastBad();
    return this.higherScoring(await this.cheaper(best, mapped), mapped);
  }

  /** The same win with shorter and better centred waits, if that leaves it about as forgiving. */
  async retimed(win: Attempt): Promise<Attempt> {
    const { blueprint, tester, work } = this;
    for (const start of new Set([await withShortestWaits(blueprint, win, work), win])) {
      const other = (await withCentredWaits(blueprint, start, work)) ?? start;
      if (other === win) break;
      const least = (await tester.forgiveness(win)) - (start === win ? 0 : SHORTER_WAIT_COST);
      const kept = await tester.firstRepeatable([other], Math.max(FLUKE_BELOW, least));
      if (kept) return kept;
    }
    return win;
  }

  /** Measures how closely each shot of a win has to be timed, unless it has orders, whose timing is not measured. */
  async timingWindows({ shots, orders }: Attempt): Promise<TimingWindow[]> {
    return orders ? [] : findTimingWindows(this.blueprint, shots, this.work);
  }

  private async replayWins(games: Shot[][]): Promise<Attempt[]> {
    const { blueprint, work } = this;
    const replays = await Promise.all(
      games.map((shots) => work.pool.run('replay', { blueprint, shots }, work.signal)),
    );
    const wins = replays.filter(({ outcome }) => outcome === 'won');
    this.found.push(...wins);
    return wins;
  }

  private get hasBudget(): boolean {
    return this.shotsTried < this.budget;
  }

  private async steadier(): Promise<Attempt | null> {
    const { blueprint, work, tester, still } = this;
    const steady = await searchForSteadyWin(blueprint, 'thorough', work, still);
    let repeatable = steady && (await tester.firstRepeatable([steady]));
    for (let retry = 0; !repeatable && retry < RETRIES.searches && this.hasBudget; retry++) {
      const nearest = await tester.leastBad();
      // Retry once after a fluke, but use every retry after a win that depends on the pause between shots.
      if (retry > 0 && !(await tester.losingPauses(nearest))) break;
      const hint = still ? nearest.shots.map((shot) => withPause(shot, 0)) : nearest.shots;
      const options = { hint, budget: RETRIES.shots, seed: SEEDS.retries + retry, asleep: still };
      repeatable = await tester.firstRepeatable(
        (await this.search(options, 'Looking for a steady win')).wins,
      );
    }
    return repeatable;
  }

  /** Prefers a rival win with fewer shots, but only if it is forgiving enough for people to repeat. */
  private async cheaper(win: Attempt, rivals: Attempt[]): Promise<Attempt> {
    const least = clamp(await this.tester.forgiveness(win), FLUKE_BELOW, STEADY_FROM);
    const shorter = rivals.filter(({ shots }) => shots.length < win.shots.length);
    return (await this.tester.firstRepeatable(shorter, least)) ?? win;
  }

  /**
   * Searches for a win with one bird, then with one fewer than the best so far. The seeds are fixed, so repeating a
   * search would find nothing new.
   */
  private async searchCheaper(win: Attempt): Promise<Attempt> {
    const searched = new Set<number>();
    for (let best = win; ;) {
      const fewer = best.shots.length - 1;
      const mostBirds = [1, fewer].find((birds) => birds <= fewer && birds > 0 && !searched.has(birds));
      if (mostBirds === undefined || !this.hasBudget) return best;
      searched.add(mostBirds);
      const options = {
        mostBirds,
        budget: CHEAPER.shots,
        patience: CHEAPER.patience * mostBirds,
        seed: SEEDS.cheaper + mostBirds,
        asleep: this.still,
      };
      const { wins } = await this.search(options, 'Looking for a win with fewer shots');
      best = await this.cheaper(best, wins);
    }
  }

  /** With the same birds, a higher score is better only if it is no harder to repeat. */
  private async higherScoring(win: Attempt, offered: Attempt[]): Promise<Attempt> {
    const rivals = offered.filter(
      ({ shots, score }) => shots.length === win.shots.length && score > win.score,
    );
    const least = Math.max(FLUKE_BELOW, await this.tester.forgiveness(win));
    return (await this.tester.firstRepeatable(rivals, least)) ?? win;
  }
}
