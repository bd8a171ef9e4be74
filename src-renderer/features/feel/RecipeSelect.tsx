import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { SelectField } from '../../ui/SelectField.tsx';
import { recipeNames, useFeel } from './feel-state.ts';

interface Props {
  label: string;
  value: string | null;
  /** The label of the option for no recipe. If omitted, that option is not offered. */
  none?: string;
  onChange: (name: string | null) => void;
}

/** The known recipes. A name that is not among them stays in the list while it is chosen, marked as missing. */
export function RecipeSelect({ label, value, none, onChange }: Props): ReactElement {
  const names = useFeel(useShallow(recipeNames));
  const options = [
    ...(none === undefined ? [] : [{ value: '', label: none }]),
    ...(value === null || names.includes(value) ? [] : [{ value, label: `${value} (missing)` }]),
    ...names.map((name) => ({ value: name, label: name })),
  ];
  return (
    <SelectField
      label={label}
      value={value ?? ''}
      options={options}
      onChange={(name) => onChange(name || null)}
    />
  );
}
