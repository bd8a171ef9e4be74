import { sameData } from '../model/json.ts';
import type { Inputs } from '../model/orders.ts';
import type { Level } from '../model/scene.ts';
import { blueprintOf, type Blueprint } from '../sim/blueprint.ts';
import { searchForWin } from './bot/search.ts';
import { measure, RANDOM_GAMES, type DifficultyMetrics } from './difficulty.ts';
import { checkIdle, type IdleReport } from './idle.ts';
import type { Attempt } from './jobs/play.ts';
import { standsStill } from './pauses.ts';
import { partOf, type Work } from './pool.ts';
import { proofFreshness, proofFrom, refusedOrder, renewedProof } from './proof.ts';
import { randomWinRate } from './random-play.ts';
import { solve } from './solve.ts';
import { measureStars, soundMeasuredStars, withWin, type MeasuredWin } from './stars.ts';
import { withFigures } from './stored-figures.ts';

/** The most shots of one search. Test Winnable tries more, since somebody has asked for it. */
export const LIVE_BUDGET = 300;

/** With more bodies than this, the earlier wins are replayed, but nothing is searched for or measured. */
export const MOST_LIVE_BODIES = 300;

/** What is known so far of whether a level can be won, and how hard it is. */
export type LiveVerdict =
  /** `unknown` is for a level that is too large to search, or whose simulation fails. */
  | { result: 'ends_by_itself' | 'not_found' | 'unknown'; complete: true }
  /** `win` follows a moment after the result, once its stars are measured. */
  | { result: 'won'; win?: MeasuredWin; figures?: DifficultyMetrics; complete: boolean };

/** A verdict's win, with the figures in its proof if they have come. */
export function measuredWinOf(level: Level, verdict: LiveVerdict | undefined): MeasuredWin | undefined {
  if (verdict?.result !== 'won' || !verdict.win) return undefined;
  const { win, figures } = verdict;
  return figures ? { ...win, proof: withFigures(win.proof, level, figures) } : win;
}

/** The first of the earlier wins that still wins, or else a win near them. Either is a full replay. */
async function findWin(
  blueprint: Blueprint,
  earlier: Inputs[],
  work: Work,
): Promise<{ idle: IdleReport; win?: Attempt; isFirst?: boolean }> {
  const replay = ({ shots, orders }: Inputs): Promise<Attempt> =>
    work.pool.run('replay', { blueprint, shots, orders }, work.signal);
  const checking = checkIdle(blueprint, work);
  const replaying = Promise.all([checking, Promise.all(earlier.map(replay))]);
  // The search starts on any core that the replays leave free, and is dropped if one of them wins.
  const search = partOf(work);
  const searching = checking.then(async (idle) => {
    if (idle.outcome !== null || blueprint.bodies.length > MOST_LIVE_BODIES) return undefined;
    const [hint, still] = [earlier.at(-1)?.shots ?? [], standsStill(blueprint, idle)];
    return (await searchForWin(blueprint, { budget: LIVE_BUDGET, hint, still, polish: 0 }, search.work))
      .wins[0];
  });
  searching.catch(() => {});
  try {
    const [idle, replays] = await replaying;
    const again = replays.find(({ outcome }) => outcome === 'won');
    if (again) return { idle, win: again, isFirst: again === replays[0] };
    const found = await searching;
    const confirmed = found && (await replay(found));
    return confirmed?.outcome === 'won' ? { idle, win: confirmed } : { idle };
  } finally {
    search.cancel();
  }
}

export interface Earlier {
  /** The win of the state before the edit, which may be newer than the level's proof. */
  lastWin?: Inputs | undefined;
  /** The level's proof is a first win that was saved before the bot had improved on it. */
  isRough?: boolean;
}

/**
 * The verdict on a game that has just been edited, yielded again as each part of it is found. A designer's proof that
 * still wins is left as it is.
 */
export async function* liveVerdict(
  level: Level,
  { lastWin, isRough }: Earlier,
  work: Work,
): AsyncGenerator<LiveVerdict> {
  const blueprint = blueprintOf(level);
  const isLarge = blueprint.bodies.length > MOST_LIVE_BODIES;
  const own = refusedOrder(level) ? undefined : level.scene.proof;
  // Orders are a designer's, so a win that has them is tried only as the level's own proof.
  const isOther = lastWin && !lastWin.orders && !sameData(lastWin.shots, own?.shots);
  const { idle, win, isFirst } = await findWin(
    blueprint,
    [...(own ? [own] : []), ...(isOther ? [lastWin] : [])],
    work,
  );
  if (idle.outcome !== null) return yield { result: 'ends_by_itself', complete: true };
  if (!win) return yield { result: isLarge ? 'unknown' : 'not_found', complete: true };
  yield { result: 'won', complete: false };

  const isOwn = own !== undefined && isFirst;
  const proof = isOwn ? renewedProof(win, level) : proofFrom(win, level, 'bot');
  const isUnchanged = isOwn && proofFreshness(level) === 'current' && proof.hash === own.hash;
  const stars =
    (isUnchanged && soundMeasuredStars(level.scene, win.score)) ||
    (await measureStars(blueprint, [win], work));
  const first = { proof, stars };
  yield { result: 'won', win: first, complete: isLarge };
  if (isLarge) return;
  if ((isUnchanged && !isRough) || proof.by === 'designer')
    return yield { result: 'won', win: first, figures: await measure(level, first, work), complete: true };

  // The first win may be a fluke or use a bird too many, and would then make the level look harder than it is.
  const [solution, luck] = await Promise.all([
    solve({ ...level, scene: withWin(level.scene, first) }, work, LIVE_BUDGET),
    randomWinRate(blueprint, RANDOM_GAMES, work),
  ]);
  if (solution.result !== 'won') return yield { result: 'won', win: first, complete: true };
  const figures = {
    forgiveness: solution.forgiveness,
    randomWinRate: luck,
    birdsUsed: solution.proof.shots.length,
    birds: blueprint.sling!.birds.length,
  };
  yield { result: 'won', win: { proof: solution.proof, stars: solution.stars }, figures, complete: true };
}
