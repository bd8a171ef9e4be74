import { useState, type ReactElement } from 'react';
import type { Json } from '../../src-shared/model/json.ts';
import type { Conflict, Side } from '../../src-shared/model/merge.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { Button } from '../ui/Button.tsx';
import { ChoiceGroup } from '../ui/ChoiceGroup.tsx';
import { Dialog, showDialog, type Close } from '../ui/dialogs.tsx';

type Choices = Record<string, Side>;

interface Props {
  subject: string;
  labels: Record<Side, string>;
  conflicts: Conflict[];
  close: Close<Choices>;
}

const LONGEST_VALUE = 60;

function describe(value: Json | undefined, other: Json | undefined): string {
  if (value === undefined) return 'removed';
  if (other === undefined && typeof value === 'object') return 'kept, with its changes';
  const text = JSON.stringify(value).replaceAll(',', ', ');
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function ConflictDialog({ subject, labels, conflicts, close }: Props): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const takeAll = (side: Side): void =>
    setChoices(Object.fromEntries(conflicts.map(({ key }) => [key, side])));
  return (
    <Dialog
      title={`Resolve ${subject}`}
      wide
      onDismiss={() => close(null)}
      onSubmit={() => close(choices)}
      buttons={
        <>
          {conflicts.length > 1 &&
            (['ours', 'theirs'] as const).map((side) => (
              <Button key={side} look="quiet" onClick={() => takeAll(side)}>
                All: {labels[side]}
              </Button>
            ))}
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary" disabled={conflicts.some(({ key }) => !choices[key])}>
            Merge
          </Button>
        </>
      }
    >
      <p>
        Both sides changed {plural(conflicts.length, 'thing')}. Choose which to keep; all other changes are
        merged.
      </p>
      {conflicts.map(({ key, place, ours, theirs }) => {
        const title = place.filter((step, index) => index > 0 || step !== 'objects').join(' › ');
        const sides = [
          { value: 'ours' as const, label: `${labels.ours}: ${describe(ours, theirs)}` },
          { value: 'theirs' as const, label: `${labels.theirs}: ${describe(theirs, ours)}` },
        ];
        return (
          <div key={key} className="stack conflict">
            <h3>{title}</h3>
            <ChoiceGroup
              label={title}
              layout="pairs"
              choices={sides}
              value={choices[key]}
              onChange={(side) => setChoices({ ...choices, [key]: side })}
            />
          </div>
        );
      })}
    </Dialog>
  );
}

/** Asks only where both sides changed one thing. Null when the designer backs out. */
export async function askSides(
  subject: string,
  labels: Props['labels'],
  conflicts: Conflict[],
): Promise<Choices | null> {
  if (conflicts.length === 0) return {};
  return showDialog<Choices>((close) => (
    <ConflictDialog subject={subject} labels={labels} conflicts={conflicts} close={close} />
  ));
}
