import { RadioGroup } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import type { ConflictView } from '../../../src-shared/api/conflicts.ts';
import { SIDES, type Side } from '../../../src-shared/model/merge-versions.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, showDialog, type Close } from '../../ui/dialogs.tsx';
import { ConflictPicture } from './ConflictPicture.tsx';

type Answers = Record<string, Side>;

type Questions = Pick<ConflictView, 'subject' | 'labels' | 'conflicts' | 'scenes'>;

/** Two people who each settled a level can differ in every object, so the questions are shown this many at a time. */
const PAGE = 30;

function ConflictDialog({
  subject,
  labels,
  conflicts,
  scenes,
  close,
}: Questions & { close: Close<Answers> }): ReactElement {
  const [answers, setAnswers] = useState<Answers>({});
  const [shown, setShown] = useState(PAGE);
  const takeAll = (side: Side): void =>
    setAnswers(Object.fromEntries(conflicts.map(({ key }) => [key, side])));
  const open = conflicts.filter(({ key }) => !answers[key]).length;
  return (
    <Dialog
      title={`Resolve ${subject}`}
      wide
      onDismiss={() => close(null)}
      onSubmit={() => close(answers)}
      buttons={
        <>
          {conflicts.length > 1 && (
            <div className="conflict-tools">
              {SIDES.map((side) => (
                <Button key={side} look="quiet" onClick={() => takeAll(side)}>
                  All: {labels[side]}
                </Button>
              ))}
              <span className="help" role="status">
                {open > 0 && `${open} still to choose`}
              </span>
            </div>
          )}
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary" disabled={open > 0}>
            Merge
          </Button>
        </>
      }
    >
      <p>
        Both sides changed {plural(conflicts.length, 'thing')}. Choose which to keep; all other changes are
        merged.
      </p>
      {conflicts.slice(0, shown).map((conflict) => {
        const { key, place, objects } = conflict;
        const title = place.join(' › ');
        return (
          <div key={key} className="conflict">
            <h3>{title}</h3>
            <RadioGroup.Root
              aria-label={title}
              value={answers[key] ?? ''}
              onValueChange={(side) => setAnswers((before) => ({ ...before, [key]: side as Side }))}
            >
              {SIDES.map((side) => (
                <RadioGroup.Item key={side} value={side} aria-label={`${labels[side]}: ${conflict[side]}`}>
                  {scenes && objects && <ConflictPicture scenes={scenes} side={side} ids={objects} />}
                  <span>
                    <strong>{labels[side]}</strong>
                    {conflict[side]}
                  </span>
                </RadioGroup.Item>
              ))}
            </RadioGroup.Root>
          </div>
        );
      })}
      {conflicts.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>
          Show more of the other {conflicts.length - shown}
        </Button>
      )}
    </Dialog>
  );
}

/** Asks the designer to choose a side for each conflict. Null if they cancel. */
export async function askSides(
  subject: string,
  labels: Questions['labels'],
  conflicts: Questions['conflicts'],
  scenes?: Questions['scenes'],
): Promise<Answers | null> {
  if (conflicts.length === 0) return {};
  const questions = { subject, labels, conflicts, scenes };
  return showDialog<Answers>((close) => <ConflictDialog {...questions} close={close} />);
}
