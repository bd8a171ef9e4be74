import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { Button } from '../../ui/Button.tsx';
import { choicesOf } from '../../ui/ChoiceGroup.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import type { FieldSpec, FieldValue } from './form.ts';

interface FieldProps {
  spec: FieldSpec;
  value: FieldValue;
  onChange: (value: FieldValue) => void;
}

/** What the picker shows while the colour is left to the particles' kind. */
const UNSET_COLOUR = '#808080';

function Numeric({
  spec: { key, type, minimum = 0, maximum = 1 },
  value,
  onChange,
}: FieldProps): ReactElement {
  const whole = type === 'integer';
  const range = maximum - minimum;
  return (
    <NumberField
      label={titleOf(key)}
      value={Number(value)}
      min={minimum}
      max={maximum}
      step={whole || range > 25 ? 1 : 0.01}
      onChange={(number) => onChange(whole ? Math.round(number) : number)}
    />
  );
}

function Colour({ spec, value, onChange }: FieldProps): ReactElement {
  return (
    <div className="field feel-colour">
      <span>Colour</span>
      <input
        type="color"
        aria-label="Colour"
        value={String(value ?? UNSET_COLOUR)}
        onChange={(event) => onChange(event.target.value)}
      />
      {value === undefined && <span className="help">Its own</span>}
      {value !== undefined && spec.default === undefined && (
        <Button look="quiet" icon={X} tip="Use their own colour" onClick={() => onChange(undefined)} />
      )}
    </div>
  );
}

function Field(props: FieldProps): ReactElement {
  const { spec, value, onChange } = props;
  const label = titleOf(spec.key);
  if (spec.pattern) return <Colour {...props} />;
  if (spec.type === 'string')
    return (
      <TextField label={label} value={String(value)} onChange={(text) => onChange(text || spec.default)} />
    );
  if (spec.type === 'boolean') {
    return (
      <label className="feel-check">
        <input
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
        />
        {label}
      </label>
    );
  }
  if (!spec.enum) return <Numeric {...props} />;

  return (
    <SelectField label={label} value={String(value)} options={choicesOf(spec.enum)} onChange={onChange} />
  );
}

interface Props {
  specs: FieldSpec[];
  values: object;
  onChange: (key: string, value: FieldValue) => void;
}

export function Fields({ specs, values, onChange }: Props): ReactElement {
  return (
    <div className="feel-fields">
      {specs.map((spec) => (
        <div key={spec.key} title={spec.description}>
          <Field
            spec={spec}
            value={(values as Record<string, FieldValue>)[spec.key]}
            onChange={(value) => onChange(spec.key, value)}
          />
        </div>
      ))}
    </div>
  );
}
