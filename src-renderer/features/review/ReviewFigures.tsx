import type { ReactElement } from 'react';
import {
  difficultyOf,
  isWithinNoise,
  measure,
  percent,
  type DifficultyMetrics,
} from '../../../src-shared/analysis/difficulty.ts';
import type { Work } from '../../../src-shared/analysis/pool.ts';
import { missingForGame, replayProof } from '../../../src-shared/analysis/proof.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useLiveVerdicts } from '../../editor/background/live-verdicts.ts';
import { runTask, useAnalysis } from '../../editor/background/task.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { FigureList } from '../../ui/FigureList.tsx';
import { figuresOf, keepMeasurement, measurementOf, useMeasurements } from '../winnable/index.ts';
import type { Comparison } from './review.ts';

const FIGURES: Record<string, (figures: DifficultyMetrics) => string> = {
  Difficulty: (figures) => difficultyOf(figures).toFixed(1),
  Forgiveness: ({ forgiveness }) => percent(forgiveness),
  'Random play': ({ randomWinRate }) => percent(randomWinRate),
};

const isKnown = (level: Level): boolean =>
  missingForGame(level) !== null || figuresOf(level) !== undefined || measurementOf(level) === 'no_win';

/** The figures of the versions that had no proof to measure, and so are not kept with the project's measurements. */
const ofBotsWins = new WeakMap<Level, DifficultyMetrics>();

async function measureVersion(level: Level, work: Work): Promise<void> {
  const { root } = currentProject();
  if ((await replayProof(level, work)).win)
    return keepMeasurement(root, level, await measure(level, { proof: level.scene.proof! }, work));
  const solution = await solve(level, work);
  if (solution.result === 'won') ofBotsWins.set(level, await measure(level, solution, work));
  else await keepMeasurement(root, level, 'no_win');
}

/** The figures before and after. */
export function ReviewFigures({
  comparison: { before, after },
}: {
  comparison: Comparison;
}): ReactElement | null {
  useLiveVerdicts();
  useMeasurements();
  const isBusy = useAnalysis(({ task }) => task !== null);
  const levels = [before, after];
  if (levels.every((level) => missingForGame(level) !== null)) return null;
  const sides = levels.map((level) => figuresOf(level) ?? ofBotsWins.get(level));
  const unknown = levels.filter((level, side) => !sides[side] && !isKnown(level));
  const measureAll = (): Promise<unknown> =>
    runTask('Measuring', async (_open, work) => {
      for (const level of unknown) await measureVersion(level, work);
    });
  const blankOf = (level: Level): string => (unknown.includes(level) ? '?' : 'no win');
  const figures = Object.entries(FIGURES).map(
    ([name, text]) =>
      [name, sides.map((each, side) => (each ? text(each) : blankOf(levels[side]!))).join(' → ')] as const,
  );
  const [from, to] = sides;
  return (
    <>
      <FigureList className="review-figures" figures={Object.fromEntries(figures)} />
      {from && to && difficultyOf(from) !== difficultyOf(to) && isWithinNoise(from, to) && (
        <p className="help">That is within the noise.</p>
      )}
      {unknown.length > 0 && (
        <Button disabled={isBusy} onClick={() => void attempt('It could not be measured', measureAll)}>
          Measure
        </Button>
      )}
    </>
  );
}
