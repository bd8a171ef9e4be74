import { useEffect, useState, type ReactElement } from 'react';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { copyableSelection, roomLeft } from '../../editor/documents/additions.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { Dialog, showDialog, type Close } from '../../ui/dialogs.tsx';
import { parseNumber, readNumber } from '../../ui/parse-number.ts';
import { DIRECTIONS, repeatInRow, rowOf, shiftsOf, type Row } from './repeat.ts';

const CHOICES = choicesOf(Object.keys(DIRECTIONS) as Row['direction'][]);

/** The most objects to preview. The preview of a longer row is cut short. */
const MOST_PREVIEWED = 1000;

const NO_ROOM = 'No copy fits inside the world that way. Choose another direction or a smaller gap.';

let lastRow: Row = { copies: 2, direction: 'right', gap: 0 };

function complaintAbout(typed: Record<'copies' | 'gap', string>, most: number): string | null {
  if (most < 1) return 'The level has no room for another copy.';
  const [copies, gap] = [readNumber(typed.copies), readNumber(typed.gap)];
  if ('complaint' in copies || !Number.isInteger(copies.value) || copies.value < 1 || copies.value > most)
    return `Copies must be a whole number from 1 to ${most}.`;
  if ('complaint' in gap && /\d/.test(typed.gap)) return gap.complaint;
  return 'complaint' in gap || Math.abs(gap.value) > LIMITS.coordinate
    ? 'The gap must be a number of units.'
    : null;
}

function helpFor(fitting: number, wanted: number): string {
  if (fitting === wanted)
    return 'With no gap the copies touch, so a storey repeated upward stands on itself.';
  return `The row stops at the edge of the world, after ${fitting} of the ${wanted} copies.`;
}

function RepeatDialog({ objects, close }: { objects: SceneObject[]; close: Close<Row> }): ReactElement {
  const [direction, setDirection] = useState(lastRow.direction);
  const [typed, setTyped] = useState({ copies: String(lastRow.copies), gap: String(lastRow.gap) });
  const [copies, gap] = [parseNumber(typed.copies), parseNumber(typed.gap)];
  const mistake = complaintAbout(typed, Math.floor(roomLeft() / objects.length));
  const fitting = mistake ? 0 : shiftsOf(objects, { copies: copies!, direction, gap: gap! }).length;
  const complaint = mistake ?? (fitting === 0 ? NO_ROOM : null);

  useEffect(() => {
    if (complaint) return undefined;
    const shown = Math.min(copies!, Math.ceil(MOST_PREVIEWED / objects.length));
    useFeedback.setState({ ghosts: rowOf(objects, { copies: shown, direction, gap: gap! }).objects });
    return () => useFeedback.setState({ ghosts: [] });
  }, [objects, copies, direction, gap, complaint]);

  const field = (name: keyof typeof typed): ReactElement => (
    <label className="field">
      <span>{titleOf(name)}</span>
      <input
        data-autofocus={name === 'copies' || undefined}
        inputMode="decimal"
        value={typed[name]}
        onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
      />
    </label>
  );

  return (
    <Dialog
      title="Repeat in a row"
      onDismiss={() => close(null)}
      onSubmit={() => close({ copies: copies!, direction, gap: gap! })}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary" disabled={complaint !== null}>
            Repeat
          </Button>
        </>
      }
    >
      <div className="field-grid repeat-fields">
        {field('copies')}
        {field('gap')}
      </div>
      <ChoiceGroup label="Direction" choices={CHOICES} value={direction} onChange={setDirection} />
      {complaint ? (
        <p className="complaint" role="alert">
          {complaint}
        </p>
      ) : (
        <p className="help">{helpFor(fitting, copies!)}</p>
      )}
    </Dialog>
  );
}

export async function askToRepeat(): Promise<void> {
  const objects = copyableSelection();
  if (objects.length === 0) return;
  const row = await showDialog<Row>((close) => <RepeatDialog objects={objects} close={close} />);
  focusStage();
  if (!row) return;
  lastRow = row;
  repeatInRow(objects, row);
}
