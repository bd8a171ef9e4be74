import { useGame, useOpenStops, useSaved } from '../context.ts';
import { noteOpinion } from '../playtest/use-playtest.ts';
import type { Stop } from '../progress/course.ts';
import { recordOf } from '../progress/progress.ts';

/** The ways out of a level. */
export interface Exits {
  restart: () => void;
  levels: () => void;
  onward: () => void;
  /** Null while the solution is still locked, and for a level with no proof. */
  solution: (() => void) | null;
  /** Null unless the game is a playtest. */
  skip: (() => void) | null;
  /** True if the next level is unlocked without winning this one. */
  mayPass: boolean;
  isLast: boolean;
}

const LOSSES_BEFORE_SOLUTION = 3;

export function useExits(stop: Stop): Exits {
  const { course, preview, playtest, go } = useGame();
  const { stars, tries } = recordOf(useSaved().progress, stop.level.key);
  const open = useOpenStops();
  const next = course[course.indexOf(stop) + 1];
  // A playtester who had watched the solution would make the level look easier than it is.
  const earnedSolution = preview || stars > 0 || (!playtest && tries >= LOSSES_BEFORE_SOLUTION);
  const onward = (): void => {
    if (!next) go({ screen: 'finale' });
    else if (next.episode !== stop.episode) go({ screen: 'levels', episode: next.episode });
    else go({ screen: 'level', stop: next, kind: 'first' });
  };
  const skip = (): void => {
    if (stars === 0) noteOpinion(playtest!, stop, { skipped: true });
    onward();
  };
  return {
    restart: () => go({ screen: 'level', stop, kind: 'again' }),
    levels: () => go({ screen: 'levels', episode: stop.episode, from: stop }),
    onward,
    skip: playtest ? skip : null,
    solution:
      stop.level.scene.proof && earnedSolution ? () => go({ screen: 'level', stop, kind: 'solution' }) : null,
    mayPass: !playtest && next !== undefined && open.has(next),
    isLast: next === undefined,
  };
}
