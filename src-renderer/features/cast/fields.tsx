import { RotateCcw } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import type { CastRef } from '../../../src-shared/model/cast-uses.ts';
import type { Json } from '../../../src-shared/model/json.ts';
import {
  inheritedValue,
  valueInForce,
  writtenValue,
  type ValuePath,
} from '../../../src-shared/model/tuning-changes.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { Button } from '../../ui/Button.tsx';
import { notify } from '../../ui/notices.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { parseColour } from '../../ui/parse-colour.ts';
import { TextField } from '../../ui/TextField.tsx';
import { editTuning, shownTuning, useShownTuning } from './editing.ts';
import { limitsOf, QUANTITIES, type Quantity } from './quantities.ts';

/** Such as: Change the mass of “Bone”. */
export function stepLabel(path: ValuePath, label: string): string {
  const owner = path[0] === 'launch' ? '' : ` of “${entryOf(shownTuning(), path[0], path[1]).name}”`;
  return `Change the ${label.toLowerCase()}${owner}`;
}

export function setValue(path: ValuePath, label: string, value: Json): void {
  void editTuning(stepLabel(path, label), [path, value]);
}

interface RowProps {
  path: ValuePath;
  label: string;
  unit?: string;
  /** What a reset gives, in words. */
  inherited: string;
  onReset?: () => void;
  children: ReactNode;
}

/** A field that is marked, and can be reset, while the file gives its value. */
export function TuningRow({ path, label, unit, inherited, onReset, children }: RowProps): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const isWritten = writtenValue(useShownTuning(), path) !== null;
  const reset = (): void => {
    row.current!.querySelector<HTMLElement>('input:not([type=color]), select, [role=switch]')?.focus();
    if (onReset) onReset();
    else setValue(path, label, null);
  };
  return (
    <div ref={row} className="tuning-row" data-written={isWritten}>
      {children}
      {unit && <span className="help unit">{unit}</span>}
      {isWritten && (
        <Button
          look="quiet"
          icon={RotateCcw}
          tip={`Reset ${label.toLowerCase()} to ${inherited}`}
          onClick={reset}
        />
      )}
    </div>
  );
}

export function TuningNumber({ path, label: ownLabel }: { path: ValuePath; label?: string }): ReactElement {
  const tuning = useShownTuning();
  const { label: usualLabel, unit, step } = QUANTITIES[path.at(-1) as Quantity];
  const label = ownLabel ?? usualLabel;
  const { isWhole, ...limits } = limitsOf(path);
  const inherited = JSON.stringify(inheritedValue(tuning, path));
  return (
    <TuningRow path={path} label={label} unit={unit} inherited={inherited}>
      <NumberField
        label={label}
        value={valueInForce(tuning, path) as number}
        placeholder={inherited}
        step={step}
        {...limits}
        onChange={(value) => setValue(path, label, isWhole ? Math.round(value) : value)}
        onClear={() => setValue(path, label, null)}
      />
    </TuningRow>
  );
}

export function Numbers({ entry: { group, id }, keys }: { entry: CastRef; keys: Quantity[] }): ReactElement {
  return (
    <>
      {keys.map((key) => (
        <TuningNumber key={key} path={[group, id, key]} />
      ))}
    </>
  );
}

/** `shown` is the colour that it is drawn in now. */
export function TuningColour({
  entry: { group, id },
  shown,
}: {
  entry: CastRef;
  shown: string;
}): ReactElement {
  const path: ValuePath = [group, id, 'colour'];
  const inherited = inheritedValue(useShownTuning(), path) as string | null;
  const type = (text: string): void => {
    const colour = parseColour(text);
    if (colour !== null || text === '') setValue(path, 'Colour', colour);
    else notify(`“${text}” is not a colour. Type one such as #d9794a.`, 'error');
  };
  return (
    <TuningRow path={path} label="Colour" inherited={inherited ?? 'the built-in one'}>
      <TextField label="Colour" value={shown} onChange={type} />
      <input
        type="color"
        aria-label="Pick the colour"
        value={shown.slice(0, 7)}
        onChange={({ target }) => setValue(path, 'Colour', target.value)}
      />
    </TuningRow>
  );
}
