import { withAimingError } from '../../src-shared/analysis/bot/aiming-error.ts';
import { shotNear } from '../../src-shared/analysis/bot/candidates.ts';
import { fireShot, letRest, workLeft, type Games } from '../../src-shared/analysis/bot/shadows.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { withPause } from '../../src-shared/analysis/pauses.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { seededRandom } from '../../src-shared/math/random.ts';
import { mean } from '../../src-shared/math/scalar.ts';
import type { Shot } from '../../src-shared/model/scene.ts';
import type { Blueprint } from '../../src-shared/sim/blueprint.ts';

const SHADOWS = 14;

/**
 * Elimination rounds: each keeps the best `shots` and replays them in `shadows` copies of the game with aiming error.
 */
const HEATS = [
  { shots: 16, shadows: 2 },
  { shots: 7, shadows: 6 },
  { shots: 3, shadows: SHADOWS },
];

/** How many variations to try around each leading shot. */
const NEIGHBOURS = 8;

/** The search stops once this fraction of the shadow games also win. */
const ENOUGH = 0.85;

interface Trial extends Games {
  shot: Shot;
}

const isWon = ({ real }: Games): boolean => real.outcome === 'won';
const shareWon = ({ shadows }: Games): number =>
  mean(shadows.map(({ outcome }) => Number(outcome === 'won')));
const costOf = (trial: Trial): number =>
  workLeft(trial.shadows.length > 0 ? trial : { ...trial, shadows: [trial.real] });

/**
 * The best `count` trials, plus the best one that has not ended the game, so that the next bird can continue from it.
 */
function leaders(trials: Trial[], count: number): Trial[] {
  const ranked = trials.toSorted((a, b) => costOf(a) - costOf(b));
  return [...new Set([...ranked.slice(0, count), ...ranked.filter((trial) => !isWon(trial)).slice(0, 1)])];
}

/**
 * The bot's steady search with more shadow games and every planned shot tried. That is ten times the work, which is
 * worth it for a level that ships. Each bird also tries its shot from `known`. Returns the wins, steadiest first.
 */
export async function steadiestWins(
  blueprint: Blueprint,
  { known, mostBirds, seed }: { known: Shot[]; mostBirds: number; seed: number },
  work: Work,
): Promise<Attempt[]> {
  const random = seededRandom(seed);
  const near = (shot: Shot): Shot[] => Array.from({ length: NEIGHBOURS }, () => shotNear(shot, random));

  const race = async (before: Games, shots: Shot[], mustWin: boolean): Promise<Trial[]> => {
    const fired = await Promise.all(
      shots.map(async (shot): Promise<Trial> => ({
        shot,
        real: await fireShot(blueprint, before.real, shot, work),
        shadows: [],
      })),
    );
    let trials = fired.filter((trial) => isWon(trial) || (!mustWin && trial.real.outcome === null));
    for (const heat of HEATS) {
      trials = leaders(trials, Math.min(heat.shots, Math.ceil(trials.length * 0.6)));
      for (const { shot, shadows } of trials) {
        const copies = withAimingError([...before.real.shots, shot], SHADOWS, seed);
        const played = before.shadows.map((shadow, index) => ({ shadow, copy: copies[index]!.at(-1)! }));
        const due = played.slice(shadows.length, heat.shadows);
        shadows.push(
          ...(await Promise.all(due.map(({ shadow, copy }) => fireShot(blueprint, shadow, copy, work)))),
        );
      }
    }
    return trials;
  };

  const wins: Trial[] = [];
  let games: Games | undefined;
  for (let bird = 0; bird < mostBirds && !wins.some((win) => shareWon(win) >= ENOUGH); bird++) {
    const from = games?.real.snapshot ?? null;
    const survey = { blueprint, from, weights: [], seed: seed * mostBirds + bird, asleep: true };
    const { position: real, plan } = await work.pool.run('survey', survey);
    const shadows = games
      ? await Promise.all(games.shadows.map((shadow) => letRest(blueprint, shadow, work)))
      : Array.from({ length: SHADOWS }, () => real);
    const own = known.slice(bird, bird + 1).map((shot) => withPause(shot, 0));
    const mustWin = bird === mostBirds - 1;
    const first = await race({ real, shadows }, [...own, ...own.flatMap(near), ...plan], mustWin);
    const around = leaders(first, 1).flatMap(({ shot }) => near(shot));
    const trials = [...first, ...(await race({ real, shadows }, around, mustWin))];
    wins.push(...trials.filter(isWon));
    games = leaders(trials, 0)[0];
    if (!games) break;
  }
  return wins.sort((a, b) => shareWon(b) - shareWon(a)).map(({ real }) => real);
}
