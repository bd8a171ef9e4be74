import { CircleCheck, Hourglass, SearchX, TriangleAlert, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeFault, figureFaults } from '../../../src-shared/analysis/figure-faults.ts';
import {
  IDLE_TITLES,
  idleDetail,
  idleFault,
  motionDetail,
  MOVES_BY_DESIGN,
} from '../../../src-shared/analysis/idle-text.ts';
import type { IdleReport } from '../../../src-shared/analysis/idle.ts';
import type { NoWinReport } from '../../../src-shared/analysis/no-win.ts';
import { troubledBy, type Settlement } from '../../../src-shared/analysis/settle.ts';
import type { Solved, Unsolved } from '../../../src-shared/analysis/solve.ts';
import { typedStars, withWin } from '../../../src-shared/analysis/stars.ts';
import { notesOn } from '../../../src-shared/analysis/win-notes.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { slingshotOf, type Level } from '../../../src-shared/model/scene.ts';
import { keepFirstWin, replaceDesignersProof } from '../../analysis/gates.ts';
import { measureStarsAgain } from '../../analysis/typed-stars.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { dismissFinding, useAnalysis, useShownFinding, type AnalysisState } from '../../analysis/task.ts';
import { select } from '../../state/edits.ts';
import { currentDocument, useWorkspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { StarScores } from '../../ui/StarRow.tsx';
import { CautionNote } from '../insight/CautionNote.tsx';
import { Difficulty } from '../insight/Difficulty.tsx';
import { LoadsCard } from '../insight/LoadsCard.tsx';
import { TallyCard } from '../insight/TallyCard.tsx';
import { Card } from './Card.tsx';
import { WatchButton, WatchIdleButton } from './WatchButton.tsx';

function SettleCard({
  settlement,
  selectionOnly,
  idle,
  level,
}: {
  settlement: Settlement;
  selectionOnly: boolean;
  idle: IdleReport | null;
  level: Level;
}): ReactElement {
  const { atRest, moved, lost, stillMoving, sinking, seconds } = settlement;
  const farthest = Math.round(moved.reduce((most, { distance }) => Math.max(most, distance), 0));
  const troubled = troubledBy(settlement);
  const byDesign = idle?.moving ?? [];
  const ending = idle && slingshotOf(level.scene) ? idleFault(idle, level.scene) : null;
  const watchable = byDesign.length > 0 || ending ? idle : null;
  const sound = troubled.length === 0 && !ending;
  const unmoved = byDesign.length > 0 ? MOVES_BY_DESIGN : 'Already at rest';
  return (
    <Card
      title={!atRest ? 'Not at rest' : moved.length > 0 ? 'Settled' : unmoved}
      icon={sound ? CircleCheck : TriangleAlert}
      tone={sound ? 'good' : 'warning'}
      onDismiss={dismissFinding}
      buttons={
        (moved.length > 0 || troubled.length > 0 || watchable) && (
          <>
            {moved.length > 0 && <CommandButton id="undo">Undo</CommandButton>}
            {troubled.length > 0 && (
              <Button onClick={() => select(troubled)}>Select {troubled.length === 1 ? 'it' : 'them'}</Button>
            )}
            {watchable && <WatchIdleButton idle={watchable} />}
          </>
        )
      }
    >
      {atRest && moved.length === 0 && (
        <p>
          Nothing {selectionOnly && 'that is selected '}had to {byDesign.length > 0 ? 'settle' : 'move'}.
        </p>
      )}
      {moved.length > 0 && (
        <p>
          {plural(moved.length, 'object')} moved,{' '}
          {farthest < 2
            ? 'by no more than a hair.'
            : `by up to ${farthest} units. Dashed outlines show from where.`}
        </p>
      )}
      {sinking[0] && <p>{sinking[0].message}</p>}
      {sinking.length > 1 && <p className="help">Problems lists {sinking.length - 1} more like this.</p>}
      {byDesign.length > 0 && <p>{motionDetail(byDesign, level)}</p>}
      {ending && <p>{ending}</p>}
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

function WinCard({ solution, kept, level }: { solution: Solved; kept: boolean; level: Level }): ReactElement {
  const { proof, stars, better } = solution;
  const typed = typedStars(level.scene);
  const faults = figureFaults({ ...level, scene: withWin(level.scene, solution) }, proof);
  return (
    <Card
      title="Winnable"
      icon={Trophy}
      tone="good"
      onDismiss={dismissFinding}
      buttons={
        <>
          {!kept && <Button onClick={() => replaceDesignersProof(solution)}>Replace my proof</Button>}
          {better && <Button onClick={() => replaceDesignersProof(better)}>Replace my proof</Button>}
          {kept && faults.length > 0 && (
            <Button onClick={() => void measureStarsAgain()}>Use measured stars</Button>
          )}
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
      <StarScores stars={typed ?? stars} />
      {typed && <p className="help">Your typed stars are kept.</p>}
      {faults.map((fault) => (
        <p key={fault.message} className="complaint">
          {describeFault(fault)}
        </p>
      ))}
      {kept && <Difficulty />}
      {notesOn(solution).map(({ shots, ...note }) => (
        <CautionNote key={note.title} {...note}>
          <WatchButton shots={shots} look="quiet">
            Watch
          </WatchButton>
        </CautionNote>
      ))}
    </Card>
  );
}

function NoWinCard({
  solution: { best, shotsTried },
  why,
}: {
  solution: Unsolved;
  why: NoWinReport;
}): ReactElement {
  const { survivors, advice } = why;
  return (
    <Card
      title={`No win found in ${plural(shotsTried, 'shot')}`}
      icon={SearchX}
      tone="warning"
      onDismiss={dismissFinding}
      buttons={<WatchButton shots={best.shots}>Watch the best attempt</WatchButton>}
    >
      {survivors.length > 0 && (
        <p>The best attempt left {plural(survivors.length, 'pig')}, marked on the stage.</p>
      )}
      {advice.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {survivors.every(({ obstacle }) => obstacle === null) && (
        <p className="help">If you can win it in PLAY, keep that as the proof.</p>
      )}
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
      return <NoWinCard solution={finding.solution} why={finding.why} />;
    case 'ends_by_itself':
      return (
        <Card
          title={IDLE_TITLES[finding.idle.outcome!]}
          icon={TriangleAlert}
          tone="warning"
          onDismiss={dismissFinding}
          buttons={<WatchIdleButton idle={finding.idle} />}
        >
          <p>{idleDetail(finding.idle, level.scene)}</p>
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

/** All that the analyses have to say. */
export function AnalysisCard(): ReactElement {
  return (
    <>
      <TaskCard />
      <TallyCard />
      <LoadsCard />
    </>
  );
}
