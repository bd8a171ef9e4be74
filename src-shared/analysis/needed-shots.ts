import { round3 } from '../math/scalar.ts';
import type { Shot } from '../model/scene.ts';
import { hasContraptions, isScripted, type Blueprint } from '../sim/blueprint.ts';
import { toSeconds } from '../sim/constants.ts';
import type { Attempt } from './jobs/play.ts';
import type { Work } from './pool.ts';

/** Every list made by dropping leading shots or any single shot. The shortest lists come first. */
function shorterLists(shots: Shot[]): Shot[][] {
  const endings = shots.slice(1).map((_, count) => shots.slice(-count - 1));
  return [...endings, ...shots.slice(1).map((_, index) => shots.toSpliced(index + 1, 1))];
}

/** Every list made by replacing one shot with an equal wait, in case that shot only passed the time until a timer. */
async function listsWithWaits(
  blueprint: Blueprint,
  shots: Shot[],
  { pool, signal }: Work,
): Promise<Shot[][]> {
  const lists: Shot[][] = [];
  let readyAt = 0;
  for (const [index, next] of shots.slice(1).entries()) {
    const { snapshot } = await pool.run(
      'finish',
      { blueprint, from: null, shots: shots.slice(0, index + 1) },
      signal,
    );
    if (!snapshot) break;
    const wait = round3(toSeconds(snapshot.state.tick - readyAt) + (next.wait ?? 0));
    lists.push(shots.toSpliced(index, 2, { ...next, wait }));
    readyAt = snapshot.state.tick;
  }
  return lists;
}

async function firstWin(blueprint: Blueprint, lists: Shot[][], work: Work): Promise<Attempt | null> {
  for (const shots of lists) {
    const attempt = await work.pool.run('replay', { blueprint, shots }, work.signal);
    if (attempt.outcome === 'won') return attempt;
  }
  return null;
}

/** Drops the shots that a win does not need. Returns the same object if it needs them all. */
export async function neededShots(blueprint: Blueprint, win: Attempt, work: Work): Promise<Attempt> {
  let shorter = await firstWin(blueprint, shorterLists(win.shots), work);
  if (!shorter && (isScripted(blueprint) || hasContraptions(blueprint)))
    shorter = await firstWin(blueprint, await listsWithWaits(blueprint, win.shots, work), work);
  return shorter ? neededShots(blueprint, shorter, work) : win;
}
