import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { parseColour } from '../../ui/parse-colour.ts';
import { TextField } from '../../ui/TextField.tsx';
import { complain } from './store.ts';

interface Props {
  label: string;
  /** `#rrggbb` or `#rrggbbaa`; undefined for none. */
  value: string | undefined;
  /** What it becomes when it is turned on. */
  fallback: string;
  /** `mergeKey` joins the many changes of one slide into one undo step. */
  onChange: (colour: string | undefined, mergeKey: string | null) => void;
}

export function ColourField({ label, value, fallback, onChange }: Props): ReactElement {
  const [rgb, alpha] = [(value ?? fallback).slice(0, 7), value?.slice(7) ?? ''];
  const type = (text: string): void => {
    if (text === '') return onChange(undefined, null);
    const colour = parseColour(text);
    if (colour === null) complain(`“${text}” is not a colour. Type one such as #d9794a.`);
    else onChange(colour.length === 7 ? colour + alpha : colour, null);
  };
  const fade = (percent: number): void => {
    const digits = Math.round((percent / 100) * 255)
      .toString(16)
      .padStart(2, '0');
    onChange(digits === 'ff' ? rgb : rgb + digits, `${label} opacity`);
  };
  return (
    <div className="colour-field" data-off={value === undefined}>
      <input
        type="color"
        aria-label={`Pick the ${label.toLowerCase()} colour`}
        value={rgb}
        onChange={(event) => onChange(event.target.value + alpha, label)}
      />
      <TextField label={label} value={value === undefined ? '' : rgb} placeholder="None" onChange={type} />
      <NumberField
        label={`${label} opacity`}
        short="%"
        value={Math.round((parseInt(alpha || 'ff', 16) / 255) * 100)}
        min={0}
        max={100}
        onChange={fade}
      />
      <Button
        look="quiet"
        icon={value === undefined ? EyeOff : Eye}
        tip={`${value === undefined ? 'Add' : 'Remove'} the ${label.toLowerCase()}`}
        onClick={() => onChange(value === undefined ? fallback : undefined, null)}
      />
    </div>
  );
}
