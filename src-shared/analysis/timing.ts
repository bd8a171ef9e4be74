import { clamp, round3 } from '../math/scalar.ts';
import { sameData } from '../model/json.ts';
import type { Order, Shot } from '../model/scene.ts';
import { hasContraptions, type Blueprint } from '../sim/blueprint.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import { cycleOf, LEAST_WAIT, longestUsefulWait } from './drives.ts';
import type { Attempt } from './jobs/play.ts';
import type { Launches } from './jobs/schedule.ts';
import { withPause } from './pauses.ts';
import type { Work } from './pool.ts';

/** The moments at which one shot of a win can be fired, with the others as they are. All are in seconds. */
export interface TimingWindow {
  /** Its place among the shots, from 0. */
  shot: number;
  /** How much earlier and later than in the proof it still wins, and the width of the whole window. */
  early: number;
  late: number;
  seconds: number;
}

/** A shot is moved in steps of `share` of the way that it has come, from one tick up to the longest wait ÷ `leastSteps`. */
const STEP = { share: 0.25, leastSteps: 40 };

/** A sail comes round several times in a cycle. These parts of one cover two, three, four and six sails. */
const PARTS_OF_CYCLE = 12;

/**
 * Null unless some shot is fired while a contraption is moving. In a game with orders every shot keeps to the clock, as
 * the stickman does.
 */
export async function launchesOf(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
  orders?: Order[],
): Promise<Launches | null> {
  if (orders?.length) return work.pool.run('launchTicks', { blueprint, shots, orders }, work.signal);
  if (!hasContraptions(blueprint)) return null;
  const launches = await work.pool.run('findLaunches', { blueprint, shots }, work.signal);
  return launches.some((launch) => launch !== null) ? launches : null;
}

export function delayed(launches: Launches, ticks: number[]): Launches {
  return launches.map((launch, shot) => (launch === null ? null : launch + (ticks[shot] ?? 0)));
}

/** Null if the shot wins at every moment that is tried. */
async function windowOf(
  game: { blueprint: Blueprint; shots: Shot[]; launches: Launches },
  shot: number,
  work: Work,
): Promise<TimingWindow | null> {
  const { blueprint, shots, launches } = game;
  const span = longestUsefulWait(blueprint);
  const slack = async (way: 1 | -1, most: number): Promise<number> => {
    for (let ticks = 0; ticks < most;) {
      const next = Math.min(most, ticks + Math.ceil(clamp(ticks * STEP.share, 1, span / STEP.leastSteps)));
      const moved = delayed(
        launches,
        shots.map((_, index) => (index === shot ? way * next : 0)),
      );
      const { outcome } = await work.pool.run('replayOnTime', { ...game, launches: moved }, work.signal);
      if (outcome !== 'won') return ticks;
      work.onProgress?.({ label: 'Measuring the timing', share: (shot + next / most) / shots.length });
      ticks = next;
    }
    return most;
  };
  const late = await slack(1, span);
  // A moment before the bird is ready comes again only where the motion repeats.
  const earliest = cycleOf(blueprint) === null ? toTicks(shots[shot]!.wait ?? 0) : span - late;
  const early = await slack(-1, earliest);
  if (late === span && early === earliest) return null;
  const inSeconds = (ticks: number): number => round3(toSeconds(ticks));
  return { shot, early: inSeconds(early), late: inSeconds(late), seconds: inSeconds(early + late + 1) };
}

async function windowsOf(
  blueprint: Blueprint,
  shots: Shot[],
  launches: Launches,
  work: Work,
): Promise<TimingWindow[]> {
  const timed = [...launches.keys()].filter((shot) => launches[shot] !== null);
  const windows = await Promise.all(
    timed.map((shot) => windowOf({ blueprint, shots, launches }, shot, work)),
  );
  return windows.filter((window) => window !== null);
}

/** A window for each shot of a win that loses if it is fired too early or too late. */
export async function findTimingWindows(
  blueprint: Blueprint,
  shots: Shot[],
  work: Work,
): Promise<TimingWindow[]> {
  const launches = await launchesOf(blueprint, shots, work);
  return launches ? windowsOf(blueprint, shots, launches, work) : [];
}

/** The same win with each timed shot at the first part of the cycle at which it still wins. */
export async function withShortestWaits(blueprint: Blueprint, win: Attempt, work: Work): Promise<Attempt> {
  const part = (cycleOf(blueprint) ?? 0) / PARTS_OF_CYCLE;
  let [best, launches] = [win, part > 0 ? await launchesOf(blueprint, win.shots, work) : null];
  for (let shot = 0; launches && shot < best.shots.length; shot++) {
    const launch: number | null = launches[shot] ?? null;
    const spare = toTicks((best.shots[shot]!.wait ?? 0) - LEAST_WAIT);
    for (let parts = Math.floor(spare / part); launch !== null && parts > 0; parts--) {
      const sooner: Launches = launches.with(shot, launch - Math.round(parts * part));
      const input = { blueprint, shots: best.shots, launches: sooner };
      const other = await work.pool.run('replayOnTime', input, work.signal);
      if (other.outcome !== 'won') continue;
      [best, launches] = [other, sooner];
      break;
    }
  }
  return best;
}

/**
 * The same win with each shot that needs timing in the middle of its window, and no wait before one that needs none.
 * Null if that changes nothing, or loses.
 */
export async function withCentredWaits(
  blueprint: Blueprint,
  win: Attempt,
  work: Work,
): Promise<Attempt | null> {
  const launches = await launchesOf(blueprint, win.shots, work);
  if (!launches) return null;
  const windows = await windowsOf(blueprint, win.shots, launches, work);
  const centred = launches.map((launch, index) => {
    const window = windows.find(({ shot }) => shot === index);
    return window ? launch! + toTicks((window.late - window.early) / 2) : null;
  });
  const shots = win.shots.map((shot, index) => (launches[index] === null ? shot : withPause(shot, 0)));
  const other = await work.pool.run('replayOnTime', { blueprint, shots, launches: centred }, work.signal);
  return other.outcome === 'won' && !sameData(other.shots, win.shots) ? other : null;
}
