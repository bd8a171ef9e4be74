import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeBalance, notesOnSuggestion } from '../../../src-shared/analysis/balance/balance-text.ts';
import type { Suggestion } from '../../../src-shared/analysis/balance/balance.ts';
import { difficultyOf, percent, type DifficultyMetrics } from '../../../src-shared/analysis/difficulty.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { applySuggestion } from './balance.ts';
import { dismissReport, shownReport, useBalance } from './reports.ts';

const FIGURES: [name: string, text: (figures: DifficultyMetrics) => string][] = [
  ['Difficulty', (figures) => difficultyOf(figures).toFixed(1)],
  ['Forgiveness', ({ forgiveness }) => percent(forgiveness)],
  ['Random play', ({ randomWinRate }) => percent(randomWinRate)],
];

interface Props {
  suggestion: Suggestion;
  index: number;
  before: DifficultyMetrics;
  target: number | null;
}

function SuggestionItem({ suggestion, index, before, target }: Props): ReactElement {
  const isPointedAt = useBalance(({ pointedAt }) => pointedAt === index);
  const point = (): void => useBalance.setState({ pointedAt: index });
  return (
    <li className="suggestion" data-current={isPointedAt} onPointerEnter={point} onFocus={point}>
      <p>{suggestion.summary}</p>
      <dl>
        {FIGURES.map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {text(before)} → <strong>{text(suggestion.after)}</strong>
            </dd>
          </div>
        ))}
      </dl>
      <Button
        look={isPointedAt ? 'primary' : 'plain'}
        aria-label={`Apply suggestion ${index + 1}`}
        onClick={() => void attempt('The change could not be applied', () => applySuggestion(suggestion))}
      >
        Apply
      </Button>
      {notesOnSuggestion(suggestion, target).map((note) => (
        <p key={note} className="help">
          {note}
        </p>
      ))}
    </li>
  );
}

/** What Balance found for the open level. */
export function BalanceCard(): ReactElement | null {
  useBalance(({ reports }) => reports);
  const file = useWorkspace(({ currentFile }) => currentFile);
  useWorkspace(shownReport);
  const editing = usePlay(({ mode }) => mode === 'edit');
  const report = shownReport();
  if (!report || !editing) return null;
  const { balance, level } = report;
  const isGood = balance.result === 'suggested' || balance.result === 'already';
  return (
    <Card
      title="Suggestions"
      icon={Scale}
      tone={isGood ? 'good' : 'warning'}
      onDismiss={() => dismissReport(file!)}
    >
      <p>{describeBalance(balance, level)}</p>
      {balance.result === 'suggested' && (
        <ol className="suggestions">
          {balance.suggestions.map((suggestion, index) => (
            <SuggestionItem
              key={suggestion.level.scene.proof!.fingerprint}
              suggestion={suggestion}
              index={index}
              before={balance.before}
              target={balance.target}
            />
          ))}
        </ol>
      )}
    </Card>
  );
}
