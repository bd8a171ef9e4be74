import { Flag, Rewind, Trophy } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import { starsEarned } from '../../../src-shared/analysis/stars.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Rule } from '../../../src-shared/model/scene.ts';
import { ruleIdOf } from '../../../src-shared/sim/rules/spec.ts';
import { BIRDS } from '../../../src-shared/sim/slingshot/birds.ts';
import { keepOwnWin } from '../../analysis/gates.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import type { Result } from '../../play/session.ts';
import { stopPlay, usePlay, type Scoreboard } from '../../state/play.ts';
import { showsDockTab, toggleDockTab, usePreferences } from '../../state/preferences.ts';
import { currentDocument } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ask } from '../../ui/dialogs.tsx';
import { FigureList } from '../../ui/FigureList.tsx';
import { StarRow } from '../../ui/StarRow.tsx';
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

function causeOf({ by, outcome, shots, pigsLeft }: Result, rules: Rule[]): string {
  const index = rules.findIndex((rule, place) => ruleIdOf(rule, place) === by);
  if (index >= 0) return `Decided by “${ruleLabel(rules[index]!, index)}”.`;
  if (outcome === 'won' && shots.length === 0) return 'By itself, with no shot fired.';
  return outcome === 'won'
    ? `With ${plural(shots.length, 'bird')}.`
    : `Out of birds, with ${plural(pigsLeft, 'pig')} left.`;
}

function ResultCard({ result, playedByHand }: { result: Result; playedByHand: boolean }): ReactElement {
  const level = usePlay((play) => play.session?.level);
  const stars = useMemo(() => level && starsInForce(level), [level]);
  const won = result.outcome === 'won';
  return (
    <Card
      title={won ? 'Level won' : 'Level lost'}
      icon={won ? Trophy : Flag}
      tone={won ? 'good' : 'warning'}
      buttons={
        <>
          {won && playedByHand && !result.ordered && (
            <Button onClick={() => void keepAsProof(result)}>Keep as proof</Button>
          )}
          <CommandButton id="restart">Play again</CommandButton>
          <CommandButton id="stop" look="primary">
            Back to editing
          </CommandButton>
        </>
      }
    >
      <p className="final-score">
        {formatScore(result.score)}
        {won && stars && <StarRow earned={starsEarned(stars, result.score)} />}
      </p>
      <p>{causeOf(result, level?.scene.rules ?? [])}</p>
      {won && playedByHand && result.ordered && (
        <p className="help">A win with direct orders to a stickman cannot be kept as the proof.</p>
      )}
    </Card>
  );
}

function promptFor({ phase, replaying, rewound, tappable, birdsLeft }: Scoreboard): string | null {
  if (rewound) return 'Playing as before, until you do something else';
  if (replaying) return 'Replaying';
  if (tappable) return BIRDS[tappable].summary;
  return phase === 'aiming' && birdsLeft.length > 0 ? 'Drag the bird back and let go' : null;
}

export function ScorePanel(): ReactElement | null {
  const scoreboard = usePlay((play) => play.scoreboard);
  const paused = usePlay((play) => play.mode === 'paused');
  const hasSling = usePlay((play) => Boolean(play.session?.run.blueprint.sling));
  const speed = usePlay((play) => play.speed);
  const timelineShown = usePreferences(() => showsDockTab('timeline'));
  if (!scoreboard) return null;
  const prompt = paused ? 'Paused' : promptFor(scoreboard);
  const figures = {
    Score: formatScore(scoreboard.score),
    Birds: scoreboard.birdsLeft.length,
    Pigs: scoreboard.pigsLeft,
  };
  return (
    <div className="hud">
      {hasSling && <FigureList className="scoreboard" figures={figures} />}
      {prompt && <p className="prompt">{prompt}</p>}
      {speed < 1 && !paused && <p className="prompt">Slow motion, {speed}×</p>}
      {paused && !timelineShown && (
        <Button icon={Rewind} onClick={() => toggleDockTab('timeline')}>
          Rewind
        </Button>
      )}
    </div>
  );
}

export function OutcomeCard(): ReactElement | null {
  const result = usePlay((play) => play.scoreboard?.result);
  const playedByHand = usePlay((play) => play.scoreboard?.playedByHand ?? false);
  return result ? <ResultCard result={result} playedByHand={playedByHand} /> : null;
}
