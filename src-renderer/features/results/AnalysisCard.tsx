import { Hourglass, TriangleAlert, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { IDLE_TITLES, idleDetail } from '../../../src-shared/analysis/idle-text.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { describeInputs } from '../../../src-shared/model/orders.ts';
import {
  dismissFinding,
  useAnalysis,
  useShownFinding,
  type AnalysisState,
} from '../../editor/background/task.ts';
import { currentDocument, currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { BalanceCard } from '../balance/index.ts';
import { ReplacedCard } from '../find/index.ts';
import { LoadsCard } from '../insight/index.ts';
import { TallyCard } from '../pack/index.ts';
import { WatchButton, WatchIdleButton } from '../play/index.ts';
import { SettleCard } from '../settle/index.ts';
import { keepFirstWin, NoWinCard, WinCard } from '../winnable/index.ts';

function ProgressCard({ task }: { task: NonNullable<AnalysisState['task']> }): ReactElement {
  const { title, progress, cancel, firstWin } = task;
  // If the level's proof still holds, the first win is that proof, so there is nothing new to keep.
  const isNew = useWorkspace(
    (workspace) => !sameData(currentDocument(workspace)?.scene.proof?.shots, firstWin?.shots),
  );
  return (
    <Card
      title={title}
      icon={firstWin ? Trophy : Hourglass}
      tone={firstWin ? 'good' : 'muted'}
      buttons={
        <>
          {firstWin && (
            <WatchButton shots={firstWin.shots} orders={firstWin.orders}>
              Watch it
            </WatchButton>
          )}
          {firstWin && isNew && <Button onClick={() => void keepFirstWin(firstWin)}>Keep this one</Button>}
          <Button onClick={cancel}>Cancel</Button>
        </>
      }
    >
      {firstWin && (
        <p>
          <strong>It can be won</strong>, with {describeInputs(firstWin, currentLevel()!)}, for{' '}
          {formatScore(firstWin.score)} points.
          {isNew && ' Looking for a better win.'}
        </p>
      )}
      <ProgressBar progress={progress} />
    </Card>
  );
}

/** The progress of Settle or Test Winnable, and then what it found. */
function TaskCard(): ReactElement | null {
  const task = useAnalysis((analysis) => analysis.task);
  const finding = useShownFinding();
  if (task) return <ProgressCard task={task} />;
  if (!finding) return null;
  const { level } = finding;
  switch (finding.kind) {
    case 'settled':
      return <SettleCard {...finding} />;
    case 'won':
      return <WinCard solution={finding.solution} kept={finding.kept} level={level} />;
    case 'not_won':
      return <NoWinCard solution={finding.solution} why={finding.why} level={level} />;
    case 'ends_by_itself':
      return (
        <Card
          title={IDLE_TITLES[finding.idle.outcome!]}
          icon={TriangleAlert}
          tone="warning"
          onDismiss={dismissFinding}
          buttons={<WatchIdleButton idle={finding.idle} />}
        >
          <p>{idleDetail(finding.idle, level)}</p>
        </Card>
      );
    case 'no_game':
      return (
        <Card title="Nothing to win yet" icon={TriangleAlert} tone="warning" onDismiss={dismissFinding}>
          <p>{finding.missing}</p>
        </Card>
      );
  }
}

/** The cards of all the analyses. */
export function AnalysisCard(): ReactElement {
  return (
    <>
      <TaskCard />
      <BalanceCard />
      <TallyCard />
      <ReplacedCard />
      <LoadsCard />
    </>
  );
}
