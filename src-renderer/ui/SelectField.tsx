import type { ReactElement } from 'react';

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

export function optionsFrom<Kind extends string>(names: Record<Kind, string>): Option<Kind>[] {
  return (Object.keys(names) as Kind[]).map((value) => ({ value, label: names[value] }));
}

interface Props<Value extends string> {
  label: string;
  /** Shown in the label's place. */
  short?: string;
  value: Value;
  options: Option<Value>[];
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string>({
  label,
  short = label,
  value,
  options,
  onChange,
}: Props<Value>): ReactElement {
  return (
    <label className="field">
      <span aria-hidden>{short}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
