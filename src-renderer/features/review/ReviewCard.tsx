import { GitCompare, Minus, Pencil, Plus, Settings2, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeDifference } from '../../../src-shared/model/diff-text.ts';
import type { Difference } from '../../../src-shared/model/diff.ts';
import { currentDocument, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { reveal } from '../../editor/selection/selecting.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { SelectField } from '../../ui/SelectField.tsx';
import {
  BEFORE_RELOAD,
  compareWith,
  currentComparison,
  dismissReview,
  revert,
  SAVED,
  useReview,
  type Comparison,
} from './review.ts';
import { ReviewFigures } from './ReviewFigures.tsx';

const MARKS: Record<Difference['kind'], { icon: LucideIcon; tone: string }> = {
  added: { icon: Plus, tone: 'good' },
  removed: { icon: Minus, tone: 'bad' },
  changed: { icon: Pencil, tone: 'warning' },
  setting: { icon: Settings2, tone: 'muted' },
};

const MOST_LISTED = 100;

function Line({
  difference,
  comparison: { before, after },
}: {
  difference: Difference;
  comparison: Comparison;
}): ReactElement {
  const { icon: Icon, tone } = MARKS[difference.kind];
  const text = describeDifference(difference, before, after);
  const id = difference.kind === 'setting' ? null : difference.id;
  const point = (on: boolean) => (): void => useReview.setState({ pointedAt: on ? id : null });
  return (
    <li
      onPointerEnter={point(true)}
      onPointerLeave={point(false)}
      onFocus={point(true)}
      onBlur={point(false)}
    >
      <Icon className={tone} aria-hidden />
      {id !== null && difference.kind !== 'removed' ? (
        <button type="button" onClick={() => reveal([id])}>
          {text}
        </button>
      ) : (
        <span>{text}</span>
      )}
      <Button
        look="quiet"
        icon={Undo2}
        tip="Revert this change"
        aria-label={`Revert: ${text}`}
        onClick={() => revert(difference)}
      />
    </li>
  );
}

function Differences({ comparison }: { comparison: Comparison }): ReactElement {
  const { differences } = comparison;
  if (differences.length === 0) return <p>Nothing differs.</p>;
  return (
    <>
      <ReviewFigures comparison={comparison} />
      <ul className="differences" aria-label="Changes">
        {differences.slice(0, MOST_LISTED).map((difference) => (
          <Line
            key={difference.kind === 'setting' ? `setting ${difference.key}` : `object ${difference.id}`}
            difference={difference}
            comparison={comparison}
          />
        ))}
      </ul>
      {differences.length > MOST_LISTED && (
        <p className="help">And {differences.length - MOST_LISTED} more.</p>
      )}
    </>
  );
}

/** How the open level differs from another version of it. */
export function ReviewCard(): ReactElement | null {
  const review = useReview();
  const comparison = useWorkspace((workspace) => currentComparison(workspace, review));
  const wasReloaded = useWorkspace((workspace) => currentDocument(workspace)?.reloadedFrom !== undefined);
  const editing = usePlay(({ mode }) => mode === 'edit');
  const { baseline, commits, committed } = review;
  if (baseline === null || !editing) return null;
  const commit = commits.find(({ id }) => id === baseline);
  const options = [
    ...(wasReloaded ? [{ value: BEFORE_RELOAD, label: 'Before it changed on disk' }] : []),
    { value: SAVED, label: 'The saved version' },
    ...commits.map(({ id, subject }) => ({ value: id, label: `${id.slice(0, 7)} ${subject}` })),
  ];
  return (
    <Card title="Changes" icon={GitCompare} tone="muted" onDismiss={dismissReview}>
      <SelectField
        label="Compared with"
        short="Since"
        value={baseline}
        options={options}
        onChange={(chosen) => void compareWith(chosen)}
      />
      {commit && (
        <p className="help">
          {commit.author}, {formatTime(commit.time)}
        </p>
      )}
      {typeof committed === 'string' && <p className="complaint">{committed}</p>}
      {comparison && <Differences comparison={comparison} />}
    </Card>
  );
}
