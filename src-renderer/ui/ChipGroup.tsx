import { ToggleGroup } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { titleOf } from '../../src-shared/model/naming.ts';

interface Props<Value> {
  label: string;
  options: readonly Value[];
  /** An empty list means "Any". */
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
  nameOf?: (option: Value) => string;
  /** Shown before an option's name. */
  pictureOf?: (option: Value) => ReactNode;
}

const ANY = '*';

/** Any number of options, or "Any". Arrow keys move between them. */
export function ChipGroup<Value extends string>({
  label,
  options,
  chosen,
  onChange,
  nameOf = titleOf,
  pictureOf,
}: Props<Value>): ReactElement {
  const change = (values: string[]): void =>
    onChange(
      chosen.length > 0 && values.includes(ANY) ? [] : options.filter((option) => values.includes(option)),
    );
  return (
    <section className="stack">
      <h3>{label}</h3>
      <ToggleGroup.Root
        type="multiple"
        className="chips"
        aria-label={label}
        value={chosen.length > 0 ? chosen : [ANY]}
        onValueChange={change}
      >
        <ToggleGroup.Item value={ANY}>Any</ToggleGroup.Item>
        {options.map((option) => (
          <ToggleGroup.Item key={option} value={option}>
            {pictureOf?.(option)}
            {nameOf(option)}
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
    </section>
  );
}
