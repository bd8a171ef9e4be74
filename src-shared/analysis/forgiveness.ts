import { seededRandom } from '../math/random.ts';
import type { Order, Shot } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import { timingErrors, withAimingError } from './bot/aiming-error.ts';
import { randomGame } from './bot/random-player.ts';
import type { Work } from './pool.ts';
import { delayed, launchesOf } from './timing.ts';

export const FORGIVENESS_REPLAYS = 20;

/** A win whose forgiveness is below this is a fluke. */
export const FLUKE_BELOW = 0.15;

/** A win whose forgiveness is at least this is steady. */
export const STEADY_FROM = 0.3;

const RANDOM_PLAYER_SEED = 3;

/** More than the games of any one sample, so that two seeds have no game in common. */
const GAMES_BETWEEN_SEEDS = 100_003;

/** For each game, the birds that it took to win, or null. */
export type Results = (number | null)[];

function counted(games: Promise<number | null>[], label: string, work: Work): Promise<Results> {
  let played = 0;
  return Promise.all(
    games.map(async (game) => {
      const birds = await game;
      work.onProgress?.({ label, share: ++played / games.length });
      return birds;
    }),
  );
}

function play(blueprint: Blueprint, shots: Shot[], { pool, signal }: Work): Promise<number | null> {
  return pool.run('birdsToWin', { blueprint, shots }, signal);
}

/** The fraction of the games, from 0 to 1, that were won with at most `birds` birds. */
export function shareWon(results: Results, birds = Infinity): number {
  return results.filter((used) => used !== null && used <= birds).length / Math.max(1, results.length);
}

/** The share of replays, from 0 to 1, that still win when every shot has a little error in its aim and timing. */
export async function forgivenessOf(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
  replays = FORGIVENESS_REPLAYS,
  seed = 0,
  orders?: Order[],
): Promise<number> {
  const launches = await launchesOf(blueprint, shots, work, orders);
  const late = timingErrors(shots, replays, seed);
  const games = withAimingError(shots, replays, seed).map(async (game, copy) => {
    if (!launches) return play(blueprint, game, work);
    const input = { blueprint, shots: game, orders, launches: delayed(launches, late[copy]!) };
    const { outcome, shots: fired } = await work.pool.run('replayOnTime', input, work.signal);
    return outcome === 'won' ? fired.length : null;
  });
  return shareWon(await counted(games, 'Measuring forgiveness', work));
}

/** Samples are stable: adding games keeps the earlier games, and adding birds keeps each game's earlier shots. */
export function playAtRandom(blueprint: Blueprint, games: number, work: Work, seed = 0): Promise<Results> {
  const played = Array.from({ length: games }, (_, game) =>
    randomGame(blueprint, seededRandom(RANDOM_PLAYER_SEED + seed * GAMES_BETWEEN_SEEDS + game)),
  );
  return counted(
    played.map((shots) => play(blueprint, shots, work)),
    'Playing at random',
    work,
  );
}

/** The fraction of `games` games, from 0 to 1, that the random player wins. */
export async function randomWinRate(
  blueprint: Blueprint,
  games: number,
  work: Work,
  seed = 0,
): Promise<number> {
  return shareWon(await playAtRandom(blueprint, games, work, seed));
}
