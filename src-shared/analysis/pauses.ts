import { round3 } from '../math/scalar.ts';
import type { Order, Shot } from '../model/scene.ts';
import { hasContraptions, hasTimer, isScripted, type Blueprint } from '../sim/blueprint.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import type { RunSnapshot } from '../sim/run.ts';
import { CHECK_EVERY_TICKS as REMOVAL_TICKS } from '../sim/world-edge.ts';
import type { IdleReport } from './idle.ts';
import type { Turn } from './jobs/pause.ts';
import { resultsInOrder, type Work } from './pool.ts';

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

interface Trial extends Turn {
  played: Shot[];
}

/** The pauses before a shot, in ticks. */
interface Pauses {
  short: number[];
  long: number[];
  /** Nothing is on its way anywhere, so once a longer pause changes nothing, none longer will. */
  isCalm: boolean;
}

async function pausesFrom(
  blueprint: Blueprint,
  positions: Position[],
  { pool, signal }: Work,
): Promise<Pauses[]> {
  const awake = await Promise.all(
    positions.map(({ from }) =>
      pool.run('ticksToSleep', { blueprint, from, most: MOST_AWAKE_TICKS }, signal),
    ),
  );
  const all = awake.reduce((sum, ticks) => sum + ticks + ASLEEP_TICKS + LONG_PAUSE_TICKS.length, 0);
  const isPlain = !isScripted(blueprint) && !hasContraptions(blueprint);
  return awake.map((ticks, place) => {
    const count = ticks + ASLEEP_TICKS;
    const stride = Math.min(Math.ceil(all / MOST_TRIALS), count + LONG_PAUSE_TICKS.length);
    const isShare = (index: number): boolean => (index + place) % stride === 0;
    return {
      short: [...Array(count).keys()].filter(isShare),
      long: LONG_PAUSE_TICKS.filter((_, index) => isShare(count + index)),
      isCalm: isPlain && (ticks === 0 || positions[place]!.from === null),
    };
  });
}

/**
 * Tries the short pauses in order, up to a loss. In a calm level it stops once they only repeat earlier endings, unless
 * a long pause shows an ending that they have not.
 */
async function tryPauses(
  { short, long, isCalm }: Pauses,
  play: (ticks: number) => Promise<Trial>,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  const isKnown = ({ key }: Trial): boolean => trials.some((other) => other.key === key);
  const tryShort = async (stopsEarly: boolean): Promise<void> => {
    for (let repeats = 0; trials.length < short.length && trials.at(-1)?.end !== 'lost';) {
      const trial = await play(short[trials.length]!);
      repeats = isKnown(trial) ? repeats + 1 : 0;
      trials.push(trial);
      if (stopsEarly && repeats >= (trial.hadFalls ? REMOVAL_TICKS : 1)) return;
    }
  };
  if (!isCalm) return Promise.all([...short, ...long].map(play));
  const [later] = await Promise.all([Promise.all(long.map(play)), tryShort(true)]);
  if (!later.every(isKnown) && later.every(({ end }) => end !== 'lost')) await tryShort(false);
  return [...trials, ...later];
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
    work.onProgress?.({ label: 'Trying it with pauses', share: bird / shots.length });
    const last = bird === shots.length - 1;
    const pauses = await pausesFrom(blueprint, positions, work);
    const tryFrom = ([place, { from, played }]: [number, Position]): Promise<Trial[]> =>
      tryPauses(pauses[place]!, async (ticks) => {
        const paused = withPause(shot, round3(toSeconds(ticks)));
        const turn = await work.pool.run('playTurn', { blueprint, from, shot: paused, last }, work.signal);
        return { ...turn, played: [...played, paused] };
      });
    const next = new Map<string, Position>();
    for await (const trials of resultsInOrder(positions.entries(), work, tryFrom))
      for (const { key, end, played } of trials) {
        if (end === 'lost') return [...played, ...shots.slice(bird + 1)];
        if (end !== 'won' && !next.has(key)) next.set(key, { from: end, played });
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
