import { Flag, Trophy } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import { starsInForce } from '../../../src-shared/analysis/proof.ts';
import { starsEarned } from '../../../src-shared/analysis/stars.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { counted } from '../../../src-shared/model/nouns.ts';
import { describeInputs } from '../../../src-shared/model/orders.ts';
import { ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Rule } from '../../../src-shared/model/scene.ts';
import { ruleIdOf } from '../../../src-shared/sim/rules/spec.ts';
import type { Result } from '../../drawing/runs/session.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { StarRow } from '../../editor/controls/StarRow.tsx';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { currentDocument, currentLevel } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { ask } from '../../ui/dialogs.tsx';
import { stopPlay } from '../play/index.ts';
import { keepOwnWin } from '../winnable/index.ts';
import { failedGoalText } from './failed-goal.ts';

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

function causeOf({ by, outcome, shots, orders, pigsLeft, failed }: Result, rules: Rule[]): string {
  const index = rules.findIndex((rule, place) => ruleIdOf(rule, place) === by);
  if (index >= 0) return `Decided by “${ruleLabel(rules[index]!, index)}”.`;
  const failure = failed && failedGoalText(failed, currentLevel()!);
  if (failure) return failure;
  if (outcome === 'won' && orders) return `With ${describeInputs({ shots, orders }, currentLevel()!)}.`;
  if (outcome === 'won' && shots.length === 0) return 'By itself, with no shot fired.';
  const { projectile, target } = projectNouns();
  return outcome === 'won'
    ? `With ${counted(shots.length, projectile)}.`
    : `Out of ${projectile.other}, with ${counted(failed ? failed.spec.needed - failed.done : pigsLeft, target)} left.`;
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
      <p className="final-score" data-hash={result.hash}>
        {formatScore(result.score)}
        {won && stars && <StarRow earned={starsEarned(stars, result.score)} />}
      </p>
      <p>{causeOf(result, level?.scene.rules ?? [])}</p>
      {won && result.ordered && (
        <p className="help">
          A win with direct orders to a stickman cannot be kept as the proof. If players may give them too,
          turn on Takes orders for him.
        </p>
      )}
    </Card>
  );
}

export function OutcomeCard(): ReactElement | null {
  const result = usePlay((play) => play.scoreboard?.result);
  const playedByHand = usePlay((play) => play.scoreboard?.playedByHand ?? false);
  return result ? <ResultCard result={result} playedByHand={playedByHand} /> : null;
}
