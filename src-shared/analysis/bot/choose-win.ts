import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import { forgivenessOf } from '../forgiveness.ts';
import type { Attempt } from '../jobs/play.ts';
import type { Work } from '../pool.ts';
import { AIMING_ERROR } from './aiming-error.ts';

/** So many wins are tried with so many replays each, until one is forgiven this often. */
const TRIAL = { wins: 3, replays: 4, enough: 0.75 };

function isWithinError(a: Shot, b: Shot | undefined): boolean {
  return (
    b !== undefined &&
    Math.abs(a.angle - b.angle) <= 2 * AIMING_ERROR.angle &&
    Math.abs(a.power - b.power) <= 2 * AIMING_ERROR.power
  );
}

/** The best score first. Then those that most other wins lie close to, since a crowd of wins is a wide target. */
function shortlist(wins: Attempt[]): Attempt[] {
  const crowd = ({ shots }: Attempt): number =>
    wins.filter((other) => shots.every((shot, index) => isWithinError(shot, other.shots[index]))).length;
  const others = wins.slice(1).sort((a, b) => crowd(b) - crowd(a));
  return [...wins.slice(0, 1), ...others].slice(0, TRIAL.wins);
}

/** Of some wins, best score first, a few to choose from. The first is the one that a person is likeliest to repeat. */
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
