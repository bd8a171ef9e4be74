import type { Shot } from '../../model/scene.ts';
import type { ErrorReplays } from '../forgiveness.ts';
import type { Attempt } from '../jobs/play.ts';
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

/** Takes wins sorted by score and returns a shortlist, with those that a person is most likely to repeat first. */
export async function mostForgivingFirst(
  wins: Attempt[],
  replaysOf: (win: Attempt) => ErrorReplays,
): Promise<Attempt[]> {
  const candidates = shortlist(wins);
  const shares = new Map<Attempt, number>();
  for (const win of candidates.length > 1 ? candidates : []) {
    shares.set(win, await replaysOf(win).share(TRIAL.replays));
    if (shares.get(win)! >= TRIAL.enough) break;
  }
  return candidates.sort((a, b) => (shares.get(b) ?? 0) - (shares.get(a) ?? 0));
}
