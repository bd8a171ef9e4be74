import { seededRandom } from '../math/random.ts';
import type { Shot } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import { withAimingError } from './bot/aiming-error.ts';
import { randomGame } from './bot/random-player.ts';
import type { Work } from './pool.ts';

export const FORGIVENESS_REPLAYS = 20;

/** A win that is forgiven less often than this is a fluke. */
export const FLUKE_BELOW = 0.15;

const RANDOM_PLAYER_SEED = 3;

async function shareWon(blueprint: Blueprint, games: Shot[][], label: string, work: Work): Promise<number> {
  let played = 0;
  const results = await Promise.all(
    games.map(async (shots) => {
      const won = await work.pool.run('wins', { blueprint, shots }, work.signal);
      work.onProgress?.({ label, share: ++played / games.length });
      return won;
    }),
  );
  return results.filter(Boolean).length / Math.max(1, games.length);
}

/** The share of replays, from 0 to 1, that still win when every shot has a little aiming error. */
export function forgivenessOf(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
  replays = FORGIVENESS_REPLAYS,
): Promise<number> {
  return shareWon(blueprint, withAimingError(shots, replays), 'Measuring forgiveness', work);
}

/** The share of so many games, from 0 to 1, that the random player wins. More games begin with the same ones. */
export function randomWinRate(blueprint: Blueprint, games: number, work: Work): Promise<number> {
  const random = seededRandom(RANDOM_PLAYER_SEED);
  const played = Array.from({ length: games }, () => randomGame(blueprint, random));
  return shareWon(blueprint, played, 'Playing at random', work);
}
