import { ArrowDownUp, Eraser, Pencil, Scale } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { HARDEST } from '../../../src-shared/analysis/difficulty.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useAnalysis } from '../../editor/background/task.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { balanceLevels } from '../balance/index.ts';
import { DifficultyCurve, type PlayersMarks } from './DifficultyCurve.tsx';
import type { PackRow } from './pack-rows.ts';
import { clearCurves, isOff, keepStroke, proposeOrder } from './wanted-curve.tsx';

/** The chart, and what can be done about the levels that are off its curve. `rows` leave out drafts. */
export function PackCurve({ rows, players }: { rows: PackRow[]; players: PlayersMarks }): ReactElement {
  const [isDrawing, setDrawing] = useState(false);
  const isBusy = useAnalysis(({ task }) => task !== null);
  const off = rows.filter(isOff);
  const current = rows.find((row) => row.current);
  const balanceEach = (): Promise<void> =>
    balanceLevels(off.map(({ level, wanted }) => ({ file: level.file, difficulty: wanted! })));
  return (
    <div className="pack-curve stack">
      <div className="row">
        <h2 className="spacer truncated">{plural(rows.length, 'level')}</h2>
        <Button
          icon={Pencil}
          tip="Draw the difficulty that you want"
          aria-pressed={isDrawing}
          onClick={() => setDrawing(!isDrawing)}
        >
          Draw
        </Button>
        <CommandButton id="checkAll">Check all</CommandButton>
      </div>
      <DifficultyCurve rows={rows} players={players} isDrawing={isDrawing} />
      {isDrawing ? (
        <div className="row">
          {current && (
            <NumberField
              label="Wanted for this level"
              short="Wanted"
              value={current.wanted ?? undefined}
              placeholder="None"
              implied={current.difficulty ?? HARDEST / 2}
              min={0}
              max={HARDEST}
              step={0.5}
              onChange={(wanted) => void keepStroke(rows, new Map([[current.key, wanted]]))}
            />
          )}
          <Button
            icon={Eraser}
            disabled={rows.every(({ wanted }) => wanted === null)}
            onClick={() => void clearCurves()}
          >
            Clear
          </Button>
          <Button look="primary" onClick={() => setDrawing(false)}>
            Done
          </Button>
        </div>
      ) : (
        off.length > 0 && (
          <div className="row">
            <Button icon={ArrowDownUp} onClick={() => void proposeOrder(rows)}>
              Propose an order
            </Button>
            <Button
              icon={Scale}
              disabled={isBusy}
              onClick={() => void attempt('Balance failed', balanceEach)}
            >
              Balance each
            </Button>
          </div>
        )
      )}
    </div>
  );
}
