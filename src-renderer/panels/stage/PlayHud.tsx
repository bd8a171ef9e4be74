import { Flag, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { starsEarned } from '../../../src-shared/analysis/stars.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { BIRDS } from '../../../src-shared/sim/slingshot/birds.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { keepOwnWin } from '../../state/analysis.ts';
import { useHealth } from '../../state/health.ts';
import { stopPlay, usePlay, type Scoreboard } from '../../state/play.ts';
import { currentDocument, useWorkspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ask } from '../../ui/dialogs.tsx';
import { formatScore, StarRow } from '../../ui/StarRow.tsx';
import { Card } from './Card.tsx';

async function keepAsProof(win: Attempt): Promise<void> {
  const earlier = currentDocument()?.scene.proof;
  if (earlier?.by === 'designer') {
    const body = `It scored ${formatScore(earlier.score)}, and this win scored ${formatScore(win.score)}.`;
    if (
      !(await ask({
        title: 'Replace your earlier proof?',
        body,
        answers: [{ answer: 'replace', label: 'Replace', look: 'primary' }],
      }))
    )
      return;
  }
  stopPlay();
  await keepOwnWin(win);
}

function ResultCard({ result, playedByHand }: { result: Attempt; playedByHand: boolean }): ReactElement {
  const stars = useWorkspace((workspace) => currentDocument(workspace)?.scene.stars);
  const measured = useHealth((health) => health.proof === 'valid');
  const won = result.outcome === 'won';
  return (
    <Card
      title={won ? 'Level won' : 'Level lost'}
      icon={won ? Trophy : Flag}
      tone={won ? 'good' : 'warning'}
      buttons={
        <>
          {won && playedByHand && <Button onClick={() => void keepAsProof(result)}>Keep as proof</Button>}
          <CommandButton id="restart">Play again</CommandButton>
          <CommandButton id="stop" look="primary">
            Back to editing
          </CommandButton>
        </>
      }
    >
      <p className="final-score">
        {formatScore(result.score)}
        {won && stars && measured && <StarRow earned={starsEarned(stars, result.score)} />}
      </p>
      <p>
        {won
          ? `With ${plural(result.shots.length, 'bird')}.`
          : `Out of birds, with ${plural(result.pigsLeft, 'pig')} left.`}
      </p>
    </Card>
  );
}

function promptFor({ phase, replaying, tappable, birdsLeft }: Scoreboard): string | null {
  if (replaying) return 'Replaying';
  if (tappable) return BIRDS[tappable].summary;
  return phase === 'aiming' && birdsLeft.length > 0 ? 'Drag the bird back and let go' : null;
}

export function ScorePanel(): ReactElement | null {
  const scoreboard = usePlay((play) => play.scoreboard);
  const paused = usePlay((play) => play.mode === 'paused');
  if (!scoreboard) return null;
  const prompt = paused ? 'Paused' : promptFor(scoreboard);
  const figures = {
    Score: formatScore(scoreboard.score),
    Birds: scoreboard.birdsLeft.length,
    Pigs: scoreboard.pigsLeft,
  };
  return (
    <div className="hud">
      <dl className="scoreboard">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd data-figure={label}>{value}</dd>
          </div>
        ))}
      </dl>
      {prompt && <p className="prompt">{prompt}</p>}
    </div>
  );
}

export function OutcomeCard(): ReactElement | null {
  const result = usePlay((play) => play.scoreboard?.result);
  const playedByHand = usePlay((play) => play.scoreboard?.playedByHand ?? false);
  return result ? <ResultCard result={result} playedByHand={playedByHand} /> : null;
}
