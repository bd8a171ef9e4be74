import { SearchX, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeFault, figureFaults } from '../../../src-shared/analysis/figure-faults.ts';
import type { NoWinReport } from '../../../src-shared/analysis/no-win.ts';
import type { Solved, Unsolved } from '../../../src-shared/analysis/solve.ts';
import { typedStars, withWin } from '../../../src-shared/analysis/stars.ts';
import { notesOn } from '../../../src-shared/analysis/win-notes.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { counted, nounsOf } from '../../../src-shared/model/nouns.ts';
import { describeInputs } from '../../../src-shared/model/orders.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { dismissFinding } from '../../editor/background/task.ts';
import { StarScores } from '../../editor/controls/StarRow.tsx';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { WatchButton } from '../play/index.ts';
import { CautionNote } from './CautionNote.tsx';
import { Difficulty } from './Difficulty.tsx';
import { measureStarsAgain } from './typed-stars.ts';
import { replaceDesignersProof } from './winnable.ts';

export function WinCard({
  solution,
  kept,
  level,
}: {
  solution: Solved;
  kept: boolean;
  level: Level;
}): ReactElement {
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
          <WatchButton shots={proof.shots} orders={proof.orders}>
            Watch the win
          </WatchButton>
        </>
      }
    >
      <p>
        Won with {describeInputs(proof, level)}, for {formatScore(proof.score)} points.{' '}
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
      {notesOn(solution, nounsOf(level)).map(({ shots, ...note }) => (
        <CautionNote key={note.title} {...note}>
          {shots && (
            <WatchButton shots={shots} orders={proof.orders} look="quiet">
              Watch
            </WatchButton>
          )}
        </CautionNote>
      ))}
    </Card>
  );
}

export function NoWinCard({
  solution: { best, shotsTried },
  why,
  level,
}: {
  solution: Unsolved;
  why: NoWinReport;
  level: Level;
}): ReactElement {
  const { survivors, unmet, advice } = why;
  return (
    <Card
      title={`No win found in ${plural(shotsTried, 'shot')}`}
      icon={SearchX}
      tone="warning"
      onDismiss={dismissFinding}
      buttons={shotsTried > 0 && <WatchButton shots={best.shots}>Watch the best attempt</WatchButton>}
    >
      {unmet.length > 0 && <p>In the best attempt, {unmet.join(' ')}</p>}
      {unmet.length === 0 && survivors.length > 0 && (
        <p>The best attempt left {counted(survivors.length, nounsOf(level).target)}, marked on the stage.</p>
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
