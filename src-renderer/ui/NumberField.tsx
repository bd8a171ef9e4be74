import { useId, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { clamp, round3 } from '../../src-shared/math/scalar.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { readNumber } from './parse-number.ts';
import { useTypedText } from './typed-text.ts';

interface Props {
  label: string;
  /** Shown in the label's place. */
  short?: string;
  /** Undefined when the selected objects differ. */
  value: number | undefined;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  /** For one press of an arrow key, or one pixel of scrubbing. */
  step?: number;
  /** Shown while there is no `value`. */
  placeholder?: string;
  /** Where the arrow keys and scrubbing start while there is no `value`. */
  implied?: number;
  /** Lets the field be emptied. */
  onClear?: () => void;
}

/** Commits on Enter or on leaving. Dragging the label scrubs the value. */
export function NumberField({
  label,
  short = label,
  value,
  onChange,
  min = -LIMITS.coordinate,
  max = LIMITS.coordinate,
  step = 1,
  placeholder = 'Mixed',
  implied,
  onClear,
}: Props): ReactElement {
  const id = useId();
  const [typed, setTyped] = useTypedText();
  const [complaint, setComplaint] = useState<string | null>(null);
  const scrub = useRef<{ x: number; from: number } | null>(null);

  const start = value ?? implied;
  const set = (wanted: number): void => onChange(round3(clamp(wanted, min, max)));

  const commit = (): void => {
    if (typed === null) return;
    const reading = readNumber(typed, max);
    setTyped(null);
    if (onClear && typed.trim() === '') onClear();
    else if ('complaint' in reading) setComplaint(reading.complaint);
    else if (reading.value < min) setComplaint(`The least is ${min}.`);
    else if (reading.value > max) setComplaint(`The most is ${max}.`);
    else set(reading.value);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape' || direction) setTyped(null);
    if (!direction || start === undefined) return;
    event.preventDefault();
    set(start + direction * step * (event.shiftKey ? 10 : 1));
  };

  const startScrub = (event: PointerEvent<HTMLElement>): void => {
    if (start === undefined || event.currentTarget.closest('fieldset:disabled')) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub.current = { x: event.clientX, from: start };
  };

  return (
    <div className="number-field">
      <div className="field" data-invalid={complaint !== null}>
        <label
          htmlFor={id}
          onPointerDown={startScrub}
          onPointerMove={({ clientX }) =>
            scrub.current && set(scrub.current.from + Math.round(clientX - scrub.current.x) * step)
          }
          onLostPointerCapture={() => (scrub.current = null)}
        >
          {short}
        </label>
        <input
          id={id}
          aria-label={label}
          aria-invalid={complaint !== null}
          inputMode="decimal"
          autoComplete="off"
          placeholder={placeholder}
          value={typed ?? (value === undefined ? '' : String(round3(value)))}
          onChange={(event) => {
            setTyped(event.target.value);
            setComplaint(null);
          }}
          onFocus={(event) => {
            event.target.select();
            setComplaint(null);
          }}
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
      </div>
      {complaint && (
        <p className="complaint" role="alert">
          {complaint}
        </p>
      )}
    </div>
  );
}
