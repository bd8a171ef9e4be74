import pMap from 'p-map';
import { seededRandom } from '../math/random.ts';
import { hasContraptions, isScripted, type Blueprint } from '../sim/blueprint.ts';
import { hasWrittenGoals } from '../sim/goals/spec.ts';
import { randomGame } from './bot/random-player.ts';
import type { Work } from './pool.ts';

const RANDOM_PLAYER_SEED = 3;

/** More than the games of any one sample, so that two seeds have no game in common. */
const GAMES_BETWEEN_SEEDS = 100_003;

/** For each game, the birds that it took to win, or null. */
export type Results = (number | null)[];

/** The fraction of the games, from 0 to 1, that were won with at most `birds` birds. */
export function shareWon(results: Results, birds = Infinity): number {
  return results.filter((used) => used !== null && used <= birds).length / Math.max(1, results.length);
}

/**
 * Whether a shot plays out the same however many birds come after it, so that games with more birds also tell exactly
 * what fewer would do. A last bird is given longer among contraptions, and a rule may count the birds.
 */
export function ignoresSpareBirds(blueprint: Blueprint): boolean {
  return !isScripted(blueprint) && !hasContraptions(blueprint) && !hasWrittenGoals(blueprint.goals);
}

/** The random player's games. Adding games keeps the earlier games, and adding birds keeps each game's earlier shots. */
export class RandomGames {
  private readonly results: Promise<number | null>[] = [];

  constructor(
    private readonly blueprint: Blueprint,
    private readonly work: Work,
    private readonly seed = 0,
  ) {}

  /** Plays those of the first `count` that have not been played yet. */
  first(count: number): Promise<Results> {
    let played = 0;
    const counted = async (game: number): Promise<number | null> => {
      const birds = await this.play(game);
      this.work.onProgress?.({ label: 'Playing at random', share: ++played / count });
      return birds;
    };
    // A few at a time, so that other work on the same pool does not queue behind all of these.
    return pMap(Array(count).keys(), counted, { concurrency: this.work.pool.size + 1 });
  }

  private play(game: number): Promise<number | null> {
    const { blueprint, work } = this;
    const random = seededRandom(RANDOM_PLAYER_SEED + this.seed * GAMES_BETWEEN_SEEDS + game);
    return (this.results[game] ??= work.pool.run(
      'birdsToWin',
      { blueprint, shots: randomGame(blueprint, random) },
      work.signal,
    ));
  }
}

/** The fraction of `games` games, from 0 to 1, that the random player wins. */
export async function randomWinRate(
  blueprint: Blueprint,
  games: number,
  work: Work,
  seed = 0,
): Promise<number> {
  return shareWon(await new RandomGames(blueprint, work, seed).first(games));
}
