import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { countersIn, thresholdOf, type Threshold } from '../../../src-shared/model/counters.ts';
import { COMPARISON_NAMES } from '../../../src-shared/model/rule-text.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { optionsFrom, SelectField } from '../../ui/SelectField.tsx';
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
  return (
    <div className="object-field">
      <SelectField label="Counter" value={counter} options={options} onChange={onChange} />
      <Button
        icon={Pencil}
        tip="Rename it in every rule"
        aria-label="Rename the counter"
        disabled={!counter}
        onClick={() => void renameCounter(counter)}
      />
    </div>
  );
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
