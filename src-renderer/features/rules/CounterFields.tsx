import type { ReactElement } from 'react';
import { countersIn, thresholdOf, type Threshold } from '../../../src-shared/model/counters.ts';
import { COMPARISON_NAMES } from '../../../src-shared/model/rule-text.ts';
import type { Level, Rule } from '../../../src-shared/model/scene.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { optionsFrom, SelectField } from '../../ui/SelectField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { newCounterName, renameCounter } from './counter-names.ts';

interface CounterProps {
  counter: string | undefined;
  level: Level;
  onChange: (counter: string) => void;
}

export function CounterField({ counter = '', level: { scene }, onChange }: CounterProps): ReactElement {
  const options = [
    ...(counter ? [] : [{ value: '', label: 'Choose…' }]),
    ...countersIn(scene.rules).map((name) => ({ value: name, label: name })),
    { value: newCounterName(scene.rules), label: 'New counter' },
  ];
  return <SelectField label="Counter" value={counter} options={options} onChange={onChange} />;
}

interface AmountProps {
  label: string;
  value: number;
  step?: number;
  onChange: (value: number) => void;
}

/** For a whole number. */
export function AmountField({ onChange, ...field }: AmountProps): ReactElement {
  return <NumberField {...field} onChange={(value) => onChange(Math.round(value) || 0)} />;
}

interface ThresholdProps {
  /** What the comparison's menu is called, such as "Is". */
  verb: string;
  test: Partial<Threshold>;
  onChange: (threshold: Threshold, field?: string) => void;
}

export function ThresholdFields({ verb, test, onChange }: ThresholdProps): ReactElement {
  const { is, value } = thresholdOf(test);
  return (
    <>
      <SelectField
        label="Comparison"
        short={verb}
        value={is}
        options={optionsFrom(COMPARISON_NAMES)}
        onChange={(chosen) => onChange({ is: chosen, value })}
      />
      <AmountField
        label="Value"
        value={value}
        onChange={(typed) => onChange({ is, value: typed }, 'value')}
      />
    </>
  );
}

/** The names of the counters that these rules use. Changing one changes it throughout the level. */
export function CounterNames({ rules }: { rules: Rule[] }): ReactElement | null {
  const names = countersIn(rules);
  if (names.length === 0) return null;
  return (
    <div className="counter-names" role="group" aria-label="Counters">
      <p className="help">Counters start at 0. Rename one here, and every rule follows.</p>
      {names.map((name, index) => (
        <TextField
          key={index}
          label={`Counter ${index + 1}`}
          value={name}
          onChange={(to) => renameCounter(name, to)}
        />
      ))}
    </div>
  );
}
