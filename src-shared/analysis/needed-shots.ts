import type { Shot } from '../model/scene.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import type { Attempt } from './jobs/play.ts';
import type { Work } from './pool.ts';

/** The shots without their first few, and without any one of them. The shortest lists come first. */
function shorterLists(shots: Shot[]): Shot[][] {
  const endings = shots.slice(1).map((_, count) => shots.slice(-count - 1));
  return [...endings, ...shots.slice(1).map((_, index) => shots.toSpliced(index + 1, 1))];
}

/** A win with the shots left out that it can do without. It is the same win when it needs them all. */
export async function neededShots(blueprint: Blueprint, win: Attempt, work: Work): Promise<Attempt> {
  for (const shots of shorterLists(win.shots)) {
    const attempt = await work.pool.run('replay', { blueprint, shots }, work.signal);
    if (attempt.outcome === 'won') return neededShots(blueprint, attempt, work);
  }
  return win;
}
