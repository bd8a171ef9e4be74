import { RotateCcw } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { MATERIALS, PIG_SIZES, type TuningOverrides } from '../../../src-shared/model/scene.ts';
import { builtInValue, tuningValue } from '../../../src-shared/model/tuning-changes.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import { THEME } from '../../drawing/theme.ts';
import { parseNumber } from '../../ui/parse-number.ts';
import { complaintAbout, labelFor, LAUNCH_SPEED, QUANTITIES, ruleFor, type Typed } from './tuning-form.ts';

export interface TuningForm {
  overrides: TuningOverrides;
  typed: Typed;
  type: (path: string, text: string) => void;
}

/** The number of columns that apply to an unbreakable material. */
const UNBREAKABLE_COLUMNS = 3;

const ROWS = [
  ...MATERIALS.map((material) => ({
    path: `materials.${material}`,
    name: titleOf(material),
    colour: THEME.materials[material].fill,
    breaks: DEFAULT_TUNING.materials[material].breaks,
  })),
  ...PIG_SIZES.map((size) => ({
    path: `pigs.${size}`,
    name: `${titleOf(size)} pig`,
    colour: THEME.pig.fill,
    breaks: true,
  })),
];

export const TUNING_PATHS = [
  ...ROWS.flatMap(({ path }) => Object.keys(QUANTITIES).map((quantity) => `${path}.${quantity}`)),
  LAUNCH_SPEED,
];

function textOf(path: string, { overrides, typed }: TuningForm): string {
  return typed[path] ?? String(tuningValue(overrides, path) ?? builtInValue(path));
}

export function differsFromBuiltIn(path: string, form: TuningForm): boolean {
  const text = textOf(path, form);
  return text.trim() !== '' && parseNumber(text) !== builtInValue(path);
}

/** A value that differs from the built-in one shows that beside it, as a button that restores it. */
export function TuningField({ path, form }: { path: string; form: TuningForm }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [text, builtIn] = [textOf(path, form), String(builtInValue(path))];
  const invalid = complaintAbout(path, text) !== null && path in form.typed;
  const differs = differsFromBuiltIn(path, form);
  const reset = (): void => {
    form.type(path, builtIn);
    input.current!.focus();
  };
  return (
    <span className="tuning-field" data-differs={differs} data-invalid={invalid}>
      <input
        ref={input}
        aria-label={labelFor(path)}
        aria-invalid={invalid}
        title={ruleFor(path).description}
        inputMode="decimal"
        autoComplete="off"
        placeholder={builtIn}
        value={text}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => form.type(path, target.value)}
      />
      {differs && (
        <button
          type="button"
          aria-label={`Reset ${labelFor(path)} to ${builtIn}`}
          title={`Reset to ${builtIn}`}
          onClick={reset}
        >
          <RotateCcw aria-hidden />
          <span>{builtIn}</span>
        </button>
      )}
    </span>
  );
}

export function TuningTable({ form }: { form: TuningForm }): ReactElement {
  const columns = Object.entries(QUANTITIES);
  return (
    <div className="tuning-table">
      <table aria-label="Materials and pigs">
        <thead>
          <tr>
            <th scope="col">Made of</th>
            {columns.map(([quantity, title]) => (
              <th key={quantity} scope="col" title={ruleFor(quantity).description}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(({ path, name, colour, breaks }) => (
            <tr key={path}>
              <th scope="row">
                <span className="swatch" style={{ background: colour }} />
                {name}
              </th>
              {columns.slice(0, breaks ? undefined : UNBREAKABLE_COLUMNS).map(([quantity]) => (
                <td key={quantity}>
                  <TuningField path={`${path}.${quantity}`} form={form} />
                </td>
              ))}
              {!breaks && (
                <td className="unbreakable" colSpan={columns.length - UNBREAKABLE_COLUMNS}>
                  Never breaks
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
