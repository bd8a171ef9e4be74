import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { forgivenessOf } from '../forgiveness.ts';
import type { Attempt } from '../jobs/play.ts';
import type { Work } from '../pool.ts';
import { AIMING_ERROR } from './aiming-error.ts';

/** Tests up to `wins` wins with `replays` replays each, and stops at the first whose forgiveness reaches `enough`. */
const TRIAL = { wins: 3, replays: 4, enough: 0.75 };

function isWithinError(a: Shot, b: Shot | undefined): boolean {
  return (
    b !== undefined &&
    Math.abs(a.angle - b.angle) <= 2 * AIMING_ERROR.angle &&
    Math.abs(a.power - b.power) <= 2 * AIMING_ERROR.power
  );
}

/**
 * Puts the best score first, then the wins with the most similar wins nearby, since those leave more room for error.
 */
function shortlist(wins: Attempt[]): Attempt[] {
  const crowd = ({ shots }: Attempt): number =>
    wins.filter((other) => shots.every((shot, index) => isWithinError(shot, other.shots[index]))).length;
  const others = wins.slice(1).sort((a, b) => crowd(b) - crowd(a));
  return [...wins.slice(0, 1), ...others].slice(0, TRIAL.wins);
}

/** Takes wins sorted by score and returns a shortlist, led by the one that a person is most likely to repeat. */
export async function mostForgivingFirst(
  blueprint: Blueprint,
  wins: Attempt[],
  work: Work,
): Promise<Attempt[]> {
  const candidates = shortlist(wins);
  let chosen = { win: candidates[0]!, forgiveness: 0 };
  for (const [index, win] of candidates.entries()) {
    if (candidates.length === 1 || chosen.forgiveness >= TRIAL.enough) break;
    work.onProgress?.({ label: 'Choosing a forgiving win', share: index / candidates.length });
    const quietly = { ...work, onProgress: () => {} };
    const forgiveness = await forgivenessOf(blueprint, win.shots, quietly, TRIAL.replays);
    if (forgiveness > chosen.forgiveness) chosen = { win, forgiveness };
  }
  return [chosen.win, ...candidates.filter((win) => win !== chosen.win)];
}
