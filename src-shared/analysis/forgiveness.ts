import type { Inputs } from '../model/orders.ts';
import type { Order, Shot } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import { toTicks } from '../sim/constants.ts';
import { timingErrors, withAimingError } from './bot/aiming-error.ts';
import { resultsInOrder, type Work } from './pool.ts';
import { delayed, launchesOf } from './timing.ts';

export const FORGIVENESS_REPLAYS = 20;

/** A win whose forgiveness is below this is a fluke. */
export const FLUKE_BELOW = 0.15;

/** A win whose forgiveness is at least this is steady. */
export const STEADY_FROM = 0.3;

/** Whether the copy with this number wins. */
type Replayer = (copy: number) => Promise<boolean>;

/** A win's replays with a little error in each shot's aim and timing. Each is played at most once, when it is needed. */
export class ErrorReplays {
  private readonly results: Promise<boolean>[] = [];
  private replayer: Promise<Replayer> | undefined;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly win: Inputs,
    private readonly work: Work,
    private readonly replays = FORGIVENESS_REPLAYS,
    private readonly seed = 0,
  ) {}

  /** The share of the first `count`, from 0 to 1, that still win. */
  async share(count = this.replays): Promise<number> {
    let [played, won] = [0, 0];
    await Promise.all(
      Array.from({ length: count }, async (_, copy) => {
        if (await this.wins(copy)) won++;
        this.work.onProgress?.({ label: 'Measuring forgiveness', share: ++played / this.replays });
      }),
    );
    return won / Math.max(1, count);
  }

  /** Whether the share of all is at least `least`. It says no as soon as those so far are more than one win short. */
  async reaches(least: number): Promise<boolean> {
    let [played, won] = [0, 0];
    for await (const wins of resultsInOrder(Array(this.replays).keys(), this.work, (copy) =>
      this.wins(copy),
    )) {
      won += Number(wins);
      played++;
      this.work.onProgress?.({ label: 'Measuring forgiveness', share: played / this.replays });
      if (won / this.replays >= least) return true;
      if (won + 1 < least * played) break;
    }
    return false;
  }

  private wins(copy: number): Promise<boolean> {
    this.replayer ??= this.prepare();
    return (this.results[copy] ??= this.replayer.then((play) => play(copy)));
  }

  private async prepare(): Promise<Replayer> {
    const { blueprint, replays, seed } = this;
    const { shots, orders } = this.win;
    const { pool, signal } = this.work;
    const games = withAimingError(shots, replays, seed);
    const launches = await launchesOf(blueprint, shots, this.work, orders);
    if (launches) {
      const late = timingErrors(shots, replays, seed);
      return async (copy) => {
        const game = { blueprint, shots: games[copy]!, orders, launches: delayed(launches, late[copy]!) };
        return (await pool.run('replayOnTime', game, signal)).outcome === 'won';
      };
    }
    // Most proofs wait for the level to fall asleep, and those costly ticks are the same in every replay.
    const ticks = Math.min(...games.map(([first]) => toTicks(first?.wait ?? 0)));
    const from = ticks > 0 ? await pool.run('waitFor', { blueprint, ticks }, signal) : null;
    return async (copy) =>
      (await pool.run('birdsToWin', { blueprint, shots: games[copy]!, from }, signal)) !== null;
  }
}

/** The share of replays, from 0 to 1, that still win when every shot has a little error in its aim and timing. */
export function forgivenessOf(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
  replays = FORGIVENESS_REPLAYS,
  seed = 0,
  orders?: Order[],
): Promise<number> {
  return new ErrorReplays(blueprint, { shots, orders }, work, replays, seed).share();
}
