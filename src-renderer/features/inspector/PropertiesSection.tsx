import { Plus, X } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import type { Json } from '../../../src-shared/model/json.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { KnownObject } from '../../../src-shared/model/scene.ts';
import { changeSelected } from '../../editor/selection/edit-selection.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Section.tsx';
import { shared } from '../../ui/shared-value.ts';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { useTypedText } from '../../ui/typed-text.ts';
import {
  converted,
  PROPERTY_TYPES,
  readAs,
  textOf,
  typeOf,
  valuesByName,
  withEntries,
  type Entries,
  type PropertyType,
} from './custom-properties.ts';

function changeEntries(label: string, change: (entries: Entries) => Entries): void {
  changeSelected(label, (object) => (isPlaceholder(object) ? object : withEntries(object, change)));
}

/** Objects that lack the property get it. A later entry replaces an earlier one in its place. */
function setProperty(label: string, name: string, value: Json): void {
  changeEntries(label, (entries) => [...entries, [name, value]]);
}

interface DraftProps extends Omit<ComponentProps<'textarea'>, 'value'> {
  value: string;
  /** Returns whether the text was accepted. If not, it stays in the field to be corrected. */
  commit: (text: string) => boolean;
  onRevert: () => void;
}

/** Commits on Enter or on leaving. Shift+Enter starts a new line. */
function DraftField({ value, commit, onRevert, ...rest }: DraftProps): ReactElement {
  const [typed, setTyped] = useTypedText();
  const finish = (): void => {
    if (typed === value) onRevert();
    if (typed === null || typed === value || commit(typed)) setTyped(null);
  };
  return (
    <textarea
      rows={1}
      spellCheck={false}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key === 'Escape') {
          setTyped(null);
          onRevert();
        }
        if (event.key !== 'Enter' || event.shiftKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        finish();
      }}
      {...rest}
    />
  );
}

interface RowProps {
  name: string;
  values: Json[];
  /** How many objects are selected. */
  total: number;
  isNew: boolean;
  isTaken: (name: string) => boolean;
}

function PropertyRow({ name, values, total, isNew, isTaken }: RowProps): ReactElement {
  const [complaint, setComplaint] = useState<string | null>(null);
  const type = shared(values, typeOf);
  const text = values.length === total && type ? shared(values, textOf) : undefined;
  const accepts = (problem: string | null): boolean => {
    setComplaint(problem);
    return problem === null;
  };
  const onRevert = (): void => setComplaint(null);

  const rename = (typed: string): boolean => {
    const wanted = typed.trim();
    const clash =
      wanted !== name && isTaken(wanted) ? `There is a property named “${wanted}” already.` : null;
    if (!accepts(wanted === '' ? 'A property needs a name.' : clash)) return false;
    changeEntries('Rename property', (entries) =>
      entries.map(([key, value]) => [key === name ? wanted : key, value]),
    );
    return true;
  };
  const retype = (wanted: PropertyType): void => {
    const failed = values.map((value) => converted(value, wanted)).find((reading) => 'complaint' in reading);
    if (!accepts(failed ? `${failed.complaint} Change the value first.` : null)) return;
    changeEntries('Property type', (entries) =>
      entries.map(([key, value]) => {
        const reading = key === name ? converted(value, wanted) : { value };
        return [key, 'value' in reading ? reading.value : value];
      }),
    );
  };
  const setText = (typed: string): boolean => {
    const reading = readAs(type ?? 'text', typed);
    if ('value' in reading) setProperty('Property', name, reading.value);
    return accepts('value' in reading ? null : reading.complaint);
  };

  return (
    <li className="property" aria-label={name}>
      <div className="property-head">
        <DraftField
          aria-label="Property name"
          value={name}
          autoFocus={isNew}
          onFocus={(event) => event.target.select()}
          commit={rename}
          onRevert={onRevert}
        />
        <select
          aria-label="Type"
          value={type ?? ''}
          onChange={(event) => retype(event.target.value as PropertyType)}
        >
          {!type && (
            <option value="" disabled>
              Mixed
            </option>
          )}
          {Object.entries(PROPERTY_TYPES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <Button
          look="quiet"
          icon={X}
          tip={`Remove ${name}`}
          onClick={() =>
            changeEntries('Remove property', (entries) => entries.filter(([key]) => key !== name))
          }
        />
      </div>
      {type === 'boolean' ? (
        <ToggleRow
          label="Value"
          checked={text === undefined ? undefined : text === 'true'}
          onChange={(on) => setProperty('Property', name, on)}
        />
      ) : (
        <div className="field" data-invalid={complaint !== null}>
          <span aria-hidden>Value</span>
          <DraftField
            key={type}
            aria-label="Value"
            placeholder={text === undefined ? 'Mixed' : 'Empty'}
            value={text ?? ''}
            commit={setText}
            onRevert={onRevert}
          />
        </div>
      )}
      {values.length < total && (
        <p className="help">
          On {values.length} of {total}. A new value goes to all.
        </p>
      )}
      {complaint && (
        <p className="complaint" role="alert">
          {complaint}
        </p>
      )}
    </li>
  );
}

/** The designer's own data on the selected objects. */
export function PropertiesSection({ objects }: { objects: KnownObject[] }): ReactElement {
  const properties = valuesByName(objects);
  const [added, setAdded] = useState<string | null>(null);
  const add = (): void => {
    let name = 'property';
    for (let number = 2; properties.has(name); number++) name = `property_${number}`;
    setAdded(name);
    setProperty('Add property', name, '');
  };
  return (
    <Section
      title="Custom properties"
      note={<Button look="quiet" icon={Plus} tip="Add a property" onClick={add} />}
    >
      {properties.size === 0 ? (
        <p className="help">Press + to attach data for your game. It is saved and exported with the level.</p>
      ) : (
        <ul className="stack" onFocus={() => setAdded(null)}>
          {/* By position, so that a renamed row keeps the focus. */}
          {[...properties].map(([name, values], index) => (
            <PropertyRow
              key={`${index} of ${properties.size}`}
              name={name}
              values={values}
              total={objects.length}
              isNew={name === added}
              isTaken={(other) => properties.has(other)}
            />
          ))}
        </ul>
      )}
      {objects.length === 1 && (
        <p className="help">
          Its id in files and exports: <span className="copyable">{objects[0]!.stage_object_id}</span>
        </p>
      )}
    </Section>
  );
}
