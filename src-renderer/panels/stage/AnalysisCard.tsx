import { CircleCheck, Eye, Hourglass, SearchX, TriangleAlert, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Settlement } from '../../../src-shared/analysis/settle.ts';
import type { Solved, Unsolved } from '../../../src-shared/analysis/solve.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Shot } from '../../../src-shared/model/scene.ts';
import { keepFirstWin, replaceDesignersProof } from '../../analysis/gates.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { focusStage } from '../../stage/input.ts';
import { dismissFinding, useAnalysis, type AnalysisState } from '../../analysis/task.ts';
import { select } from '../../state/edits.ts';
import { startPlay, usePlay } from '../../state/play.ts';
import { currentDocument, useWorkspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { formatScore } from '../../play/format-score.ts';
import { StarScores } from '../../ui/StarRow.tsx';
import { Difficulty } from '../insight/Difficulty.tsx';
import { LoadsCard } from '../insight/LoadsCard.tsx';
import { TallyCard } from '../insight/TallyCard.tsx';
import { Card } from './Card.tsx';

function WatchButton({ shots, children }: { shots: Shot[]; children: string }): ReactElement {
  const watch = (): void => {
    focusStage();
    void startPlay(shots);
  };
  return (
    <Button look="primary" icon={Eye} onClick={watch}>
      {children}
    </Button>
  );
}

function SettleCard({
  settlement,
  selectionOnly,
}: {
  settlement: Settlement;
  selectionOnly: boolean;
}): ReactElement {
  const { atRest, moved, lost, stillMoving, seconds } = settlement;
  const farthest = Math.round(moved.reduce((most, { distance }) => Math.max(most, distance), 0));
  const troubled = [...lost, ...stillMoving];
  return (
    <Card
      title={!atRest ? 'Not at rest' : moved.length > 0 ? 'Settled' : 'Already at rest'}
      icon={atRest ? CircleCheck : TriangleAlert}
      tone={atRest ? 'good' : 'warning'}
      onDismiss={dismissFinding}
      buttons={
        (moved.length > 0 || !atRest) && (
          <>
            {moved.length > 0 && <CommandButton id="undo">Undo</CommandButton>}
            {!atRest && (
              <Button onClick={() => select(troubled)}>Select {troubled.length === 1 ? 'it' : 'them'}</Button>
            )}
          </>
        )
      }
    >
      {atRest && moved.length === 0 && <p>Nothing {selectionOnly && 'that is selected '}had to move.</p>}
      {moved.length > 0 && (
        <p>
          {plural(moved.length, 'object')} moved,{' '}
          {farthest < 2
            ? 'by no more than a hair.'
            : `by up to ${farthest} units. Dashed outlines show from where.`}
        </p>
      )}
      {selectionOnly && <p className="help">The rest of the level was held still.</p>}
      {lost.length > 0 && (
        <p>
          {plural(lost.length, 'object')} would fall out of the world, and stayed put. Add some ground, or set
          the starting motion to Fixed.
        </p>
      )}
      {stillMoving.length > 0 && (
        <p>
          {plural(stillMoving.length, 'object')} kept moving for {seconds} s. Add a support, or set the
          starting motion to Start still.
        </p>
      )}
    </Card>
  );
}

function WinCard({ solution, kept }: { solution: Solved; kept: boolean }): ReactElement {
  const { proof, stars } = solution;
  return (
    <Card
      title="Winnable"
      icon={Trophy}
      tone="good"
      onDismiss={dismissFinding}
      buttons={
        <>
          {!kept && <Button onClick={() => replaceDesignersProof(solution)}>Replace my proof</Button>}
          <WatchButton shots={proof.shots}>Watch the win</WatchButton>
        </>
      }
    >
      <p>
        Won with {plural(proof.shots.length, 'bird')}, for {formatScore(proof.score)} points.{' '}
        {kept
          ? "This is the level's proof."
          : 'Your own proof no longer wins, and is kept until you replace it.'}
      </p>
      <StarScores stars={stars} />
      {kept && <Difficulty />}
    </Card>
  );
}

function NoWinCard({ best, shotsTried }: Unsolved): ReactElement {
  return (
    <Card
      title={`No win found in ${plural(shotsTried, 'shot')}`}
      icon={SearchX}
      tone="warning"
      onDismiss={dismissFinding}
      buttons={<WatchButton shots={best.shots}>Watch the best attempt</WatchButton>}
    >
      <p>
        The best attempt left {plural(best.pigsLeft, 'pig')}. Add a bird or open the structure up, or win it
        yourself in PLAY and keep that as the proof.
      </p>
    </Card>
  );
}

function ProgressCard({ task }: { task: NonNullable<AnalysisState['task']> }): ReactElement {
  const { title, progress, cancel, firstWin } = task;
  // The first win of a level whose proof still holds is that proof, which is kept as it is.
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
          {firstWin && <WatchButton shots={firstWin.shots}>Watch it</WatchButton>}
          {firstWin && isNew && <Button onClick={() => void keepFirstWin(firstWin)}>Keep this one</Button>}
          <Button onClick={cancel}>Cancel</Button>
        </>
      }
    >
      {firstWin && (
        <p>
          <strong>It can be won</strong>, with {plural(firstWin.shots.length, 'bird')}, for{' '}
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
  const { task, finding } = useAnalysis();
  const isCurrent = useWorkspace((workspace) => currentDocument(workspace)?.scene === finding?.scene);
  const editing = usePlay((play) => play.mode === 'edit');
  if (task) return <ProgressCard task={task} />;
  if (!finding || !isCurrent || !editing) return null;
  switch (finding.kind) {
    case 'settled':
      return <SettleCard {...finding} />;
    case 'won':
      return <WinCard solution={finding.solution} kept={finding.kept} />;
    case 'not_won':
      return <NoWinCard {...finding.solution} />;
    case 'no_game':
      return (
        <Card title="Nothing to win yet" icon={TriangleAlert} tone="warning" onDismiss={dismissFinding}>
          <p>{finding.missing}</p>
        </Card>
      );
  }
}

/** All that the analyses have to say over the stage. */
export function AnalysisCard(): ReactElement {
  return (
    <>
      <TaskCard />
      <TallyCard />
      <LoadsCard />
    </>
  );
}
