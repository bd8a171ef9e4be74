import { Gauge } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import {
  cautionsOf,
  difficultyOf,
  gradeOf,
  HARDEST,
  percent,
  RANDOM_GAMES,
  type DifficultyMetrics,
} from '../../../src-shared/analysis/difficulty.ts';
import { FORGIVENESS_REPLAYS } from '../../../src-shared/analysis/forgiveness.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import type { Nouns } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { basisFor, useLiveVerdicts, verdictKeyOf } from '../../editor/background/live-verdicts.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { CautionNote } from './CautionNote.tsx';
import { measurementOf, measureOpenLevel, recallMeasurements, useMeasurements } from './measurements.ts';

export const MEANINGS = {
  difficulty: `From 0 to ${HARDEST}: how seldom luck wins, how exact the win must be, and how few shots are spare`,
  forgiveness: `The share of ${FORGIVENESS_REPLAYS} replays of the proof that still win with a little error in aim and timing`,
  luck: `The share of ${RANDOM_GAMES} games won by a player who aims at random at the structure`,
};

export function Measured({ figures, nouns }: { figures: DifficultyMetrics; nouns: Nouns }): ReactElement {
  const difficulty = difficultyOf(figures);
  const tiles = [
    ['Difficulty', difficulty.toFixed(1), gradeOf(difficulty), MEANINGS.difficulty],
    ['Forgiveness', percent(figures.forgiveness), 'still win', MEANINGS.forgiveness],
    ['Random play', percent(figures.randomWinRate), 'wins', MEANINGS.luck],
  ];
  return (
    <>
      <dl className="figures">
        {tiles.map(([name, value, note, meaning]) => (
          <div key={name} title={meaning}>
            <dt>{name}</dt>
            <dd>
              <strong>{value}</strong> <span className="help">{note}</span>
            </dd>
          </div>
        ))}
      </dl>
      {cautionsOf(figures, nouns).map((caution) => (
        <CautionNote key={caution.title} {...caution} />
      ))}
    </>
  );
}

export function useRecalledMeasurements(): void {
  const root = useWorkspace(({ project }) => project?.root);
  useEffect(() => void (root && recallMeasurements(root)), [root]);
}

/** How hard the open level is. Show it only while the level's proof wins. */
export function Difficulty(): ReactElement {
  useRecalledMeasurements();
  const level = useWorkspace(currentLevel);
  const basis = level ? basisFor(level) : '';
  useMeasurements(({ known }) => known.get(basis));
  const figures = level && measurementOf(level);
  const isComing = useLiveVerdicts(
    (verdicts) => verdicts.get((level && verdictKeyOf(level)) ?? '')?.complete === false,
  );
  const progress = useMeasurements(({ measuring }) =>
    measuring?.basis === basis ? measuring.progress : null,
  );
  if (level && typeof figures === 'object') return <Measured figures={figures} nouns={nounsOf(level)} />;
  if (progress) return <ProgressBar progress={progress} />;
  if (isComing) return <p className="help">Measuring how hard it is…</p>;
  return (
    <Button
      icon={Gauge}
      onClick={() => void attempt('The level could not be measured', () => measureOpenLevel())}
    >
      Measure how hard it is
    </Button>
  );
}
