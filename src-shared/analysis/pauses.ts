import { round3 } from '../math/scalar.ts';
import type { Order, Shot } from '../model/scene.ts';
import { hasTimer, type Blueprint } from '../sim/blueprint.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import type { RunSnapshot } from '../sim/run.ts';
import type { IdleReport } from './idle.ts';
import { MAX_USEFUL_WORKERS, type Work } from './pool.ts';

/** Pauses for the quick check, in seconds before each shot: while bodies are falling asleep, after that, and none. */
const SAMPLE_PAUSES = [0.25, 1, 0];

/** While bodies are awake, every pause is tried, tick by tick, up to this limit. */
const MOST_AWAKE_TICKS = toTicks(1);

/**
 * Extra ticks to try after all bodies sleep, because the state still changes: bodies that left the world are removed on
 * every sixth tick, and the engine keeps rearranging its broad phase, which changes the order of solving contacts.
 */
const ASLEEP_TICKS = 16;

const LONG_PAUSE_TICKS = [2, 5, 10].map(toTicks);

/** The most trials for one bird. If earlier birds leave many positions, the pauses are divided among those. */
const MOST_TRIALS = 80;

/** False where the moment of a shot is meant to matter: something moves with no shot fired, or a timer runs. */
export function standsStill(blueprint: Blueprint, { outcome, moving }: IdleReport): boolean {
  return outcome === null && moving.length === 0 && !hasTimer(blueprint);
}

export function withPause({ wait: _wait, ...shot }: Shot, seconds: number): Shot {
  return seconds > 0 ? { ...shot, wait: seconds } : shot;
}

/**
 * The quick check of winning shots. Returns the shots with a pause that makes them lose, or null. A shot that follows an
 * order keeps its wait, which may be for the stickman to arrive.
 */
export async function sampleLosingPauses(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
  orders: Order[] = [],
): Promise<Shot[] | null> {
  const free = shots.filter((_, index) => orders.every((order) => order.after_shots > index));
  const games = SAMPLE_PAUSES.filter((pause) => free.some(({ wait = 0 }) => wait !== pause)).map((pause) => [
    ...free.map((shot) => withPause(shot, pause)),
    ...shots.slice(free.length),
  ]);
  const results = await Promise.all(
    games.map((game) => work.pool.run('birdsToWin', { blueprint, shots: game, orders }, work.signal)),
  );
  return games[results.indexOf(null)] ?? null;
}

interface Position {
  from: RunSnapshot | null;
  /** The shots that led to it. */
  played: Shot[];
}

/** Pairs each position with each pause to try before the next shot. That shot is appended to `played`. */
async function trialsOf(
  blueprint: Blueprint,
  positions: Position[],
  shot: Shot,
  { pool, signal }: Work,
): Promise<Position[]> {
  const pauses = await Promise.all(
    positions.map(async ({ from }) => {
      const awake = await pool.run('ticksToSleep', { blueprint, from, most: MOST_AWAKE_TICKS }, signal);
      return [...Array(awake + ASLEEP_TICKS).keys(), ...LONG_PAUSE_TICKS];
    }),
  );
  const wanted = Math.ceil(pauses.flat().length / MOST_TRIALS);
  return positions.flatMap(({ from, played }, place) => {
    const stride = Math.min(wanted, pauses[place]!.length);
    return pauses[place]!.filter((_, index) => (index + place) % stride === 0).map((ticks) => ({
      from,
      played: [...played, withPause(shot, round3(toSeconds(ticks)))],
    }));
  });
}

/**
 * The full check of winning shots. Returns the shots with pauses that make them lose, or null. Most pauses lead to the
 * same position, so each bird is played only from the few distinct ones.
 */
export async function findLosingPauses(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
): Promise<Shot[] | null> {
  const sampled = await sampleLosingPauses(blueprint, shots, work);
  if (sampled) return sampled;

  let positions: Position[] = [{ from: null, played: [] }];
  for (const [bird, shot] of shots.entries()) {
    const trials = await trialsOf(blueprint, positions, shot, work);
    const last = bird === shots.length - 1;
    const next = new Map<string, Position>();
    // In batches, so that it can stop at the first loss, and finds the same one with any number of workers.
    for (let done = 0; done < trials.length; done += MAX_USEFUL_WORKERS) {
      const share = (bird + done / trials.length) / shots.length;
      work.onProgress?.({ label: 'Trying it with pauses', share });
      const batch = trials.slice(done, done + MAX_USEFUL_WORKERS);
      const turns = await Promise.all(
        batch.map(({ from, played }) =>
          work.pool.run('playTurn', { blueprint, from, shot: played.at(-1)!, last }, work.signal),
        ),
      );
      for (const [index, turn] of turns.entries()) {
        const { played } = batch[index]!;
        if (turn === 'lost') return [...played, ...shots.slice(bird + 1)];
        if (turn !== 'won' && !next.has(turn.key)) next.set(turn.key, { from: turn.snapshot, played });
      }
    }
    positions = [...next.values()];
  }
  return null;
}

function describePauses(game: Shot[]): string {
  const waits = game.map(({ wait = 0 }) => wait);
  if (new Set(waits).size > 1) return `with pauses of ${waits.map((wait) => `${wait} s`).join(', ')}`;
  if (waits[0] === 0) return 'when fired at once';
  return `after a pause of ${waits[0]} s${game.length > 1 ? ' before each' : ''}`;
}

/** Completes "The proof …", given the shots with the pauses that make them lose. */
export function pauseFault(game: Shot[]): string {
  return `depends on timing: the same shots lose ${describePauses(game)}.`;
}
