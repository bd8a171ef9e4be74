import type { Level, Proof, Stars } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { mostForgiving } from './bot/choose-win.ts';
import { searchForWin } from './bot/search.ts';
import { forgivenessOf } from './forgiveness.ts';
import { checkIdle, type IdleReport } from './idle.ts';
import type { Attempt } from './jobs/play.ts';
import type { Work } from './pool.ts';
import { missingForGame, proofFrom } from './proof.ts';
import { measureStars, soundMeasuredStars } from './stars.ts';

/** Shots. */
export const DEFAULT_BUDGET = 1000;

export interface Solved {
  result: 'won';
  proof: Proof;
  stars: Stars;
  /** The share of the proof's replays that still win with a little aiming error. */
  forgiveness: number;
  shotsTried: number;
  idle?: IdleReport;
}

export interface Unsolved {
  result: 'not_found';
  best: Attempt;
  shotsTried: number;
  idle: IdleReport;
}

/** The level wins or loses with no shot fired, so no win would prove anything. */
export interface EndsByItself {
  result: 'idle';
  /** The replay of no shots. */
  unplayed: Attempt;
  shotsTried: 0;
  idle: IdleReport;
}

export type Solution = Solved | Unsolved | EndsByItself;

/**
 * Test Winnable. The level's own proof is replayed first; if its shots still win they stay the proof, so that
 * testing twice changes nothing. Otherwise the search starts near them. `onFirstWin` hears of a win as soon as there
 * is one, before the time that goes into a better score, the stars and the forgiveness.
 */
export async function solve(
  level: Level,
  work: Work,
  budget = DEFAULT_BUDGET,
  onFirstWin?: (win: Attempt) => void,
): Promise<Solution> {
  const blueprint = blueprintOf(level);
  const idle = await checkIdle(blueprint, work);
  const replay = (shots: Proof['shots']): Promise<Attempt> =>
    work.pool.run('replay', { blueprint, shots }, work.signal);
  if (idle.outcome !== null && !missingForGame(level.scene))
    return { result: 'idle', unplayed: await replay([]), shotsTried: 0, idle };
  const { proof: earlier } = level.scene;
  const hint = earlier?.shots ?? [];

  if (earlier) {
    const again = await replay(hint);
    if (again.outcome === 'won') {
      onFirstWin?.(again);
      const proof = { ...earlier, ...proofFrom(again, level, earlier.by) };
      const unchanged = proof.fingerprint === earlier.fingerprint && proof.hash === earlier.hash;
      const earlierStars = soundMeasuredStars(level.scene, again.score);
      const stars = unchanged && earlierStars ? earlierStars : await measureStars(blueprint, [again], work);
      const forgiveness = await forgivenessOf(blueprint, proof.shots, work);
      return {
        result: 'won',
        proof,
        stars,
        forgiveness,
        shotsTried: Math.min(budget, again.shots.length),
        idle,
      };
    }
  }

  const { wins, best, shotsTried } = await searchForWin(blueprint, { budget, hint, onFirstWin }, work);
  if (wins.length === 0) return { result: 'not_found', best, shotsTried, idle };
  const chosen = await mostForgiving(blueprint, wins, work);
  // Three stars never ask for more than the proof shows to be possible.
  const matched = wins.filter(({ score }) => score <= chosen.score);
  const [confirmed, stars, forgiveness] = await Promise.all([
    replay(chosen.shots),
    measureStars(blueprint, matched, { ...work, onProgress: () => {} }),
    forgivenessOf(blueprint, chosen.shots, work),
  ]);
  if (confirmed.outcome !== 'won') return { result: 'not_found', best: confirmed, shotsTried, idle };
  return { result: 'won', proof: proofFrom(confirmed, level, 'bot'), stars, forgiveness, shotsTried, idle };
}

/** True when keeping this solution would put the bot's win in place of a designer's own. Ask first. */
export function displacesDesigner(level: Level, { proof }: Solved): boolean {
  return level.scene.proof?.by === 'designer' && proof.by !== 'designer';
}
