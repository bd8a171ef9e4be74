import { RadioGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import { titleOf } from '../../src-shared/model/naming.ts';

export interface Choice<Value> {
  value: Value;
  label: string;
  /** A colour to show beside the label. */
  swatch?: string;
}

/** Makes a choice for each value, labelled with the value's own name. */
export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: titleOf(value) }));
}

interface Props<Value> {
  label: string;
  choices: Choice<Value>[];
  /** Undefined when the selected objects differ. */
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** `swatches` is compact, for many choices that each have a colour. */
  layout?: 'row' | 'pairs' | 'swatches';
}

/** A segmented control. Arrow keys move the choice. */
export function ChoiceGroup<Value extends string>({
  label,
  choices,
  value,
  onChange,
  layout = 'row',
}: Props<Value>): ReactElement {
  return (
    <RadioGroup.Root
      className={`choice-group ${layout}`}
      aria-label={label}
      value={value ?? ''}
      onValueChange={(chosen) => onChange(chosen as Value)}
    >
      {choices.map((choice) => (
        <RadioGroup.Item key={choice.value} value={choice.value} className="choice" aria-label={choice.label}>
          {choice.swatch && <span className="swatch" style={{ background: choice.swatch }} />}
          <span className="truncated">{choice.label}</span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
