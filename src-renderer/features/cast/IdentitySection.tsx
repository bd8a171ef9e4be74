import { Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBuiltIn } from '../../../src-shared/model/built-in-cast.ts';
import type { CastRef } from '../../../src-shared/model/cast-uses.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { inheritedValue, writtenValue, type ValuePath } from '../../../src-shared/model/tuning-changes.ts';
import { entriesIn, entryOf } from '../../../src-shared/model/tuning.ts';
import { levelsUsing } from '../../editor/documents/tuning-steps.ts';
import { levelName, useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { editTuning, useShownTuning } from './editing.ts';
import { changeKey, deleteEntry } from './entry-actions.tsx';
import { optionOf } from './entry-options.ts';
import { setValue } from './fields.tsx';

/** What an entry is called and what it starts from. */
export function IdentitySection({ entry }: { entry: CastRef }): ReactElement {
  const { group, id } = entry;
  const tuning = useShownTuning();
  const { name, lineage } = entryOf(tuning, group, id);
  const namePath: ValuePath = [group, id, 'name'];
  const parents = entriesIn(tuning, group).filter((other) => !other.lineage.includes(id));
  return (
    <div className="section">
      <TextField
        label="Name"
        value={name}
        placeholder={inheritedValue(tuning, namePath) as string}
        onChange={(typed) => setValue(namePath, 'Name', typed || null)}
      />
      {lineage.length > 1 && (
        <SelectField
          label="Like"
          value={lineage[1]!}
          options={parents.map(optionOf)}
          onChange={(like) => void editTuning(`Make “${name}” like another`, [[group, id, 'like'], like])}
        />
      )}
    </div>
  );
}

/** Where an entry is used, and the ways to put it away. */
export function UseSection({ entry }: { entry: CastRef }): ReactElement {
  const { group, id } = entry;
  const tuning = useShownTuning();
  const { name, hidden } = entryOf(tuning, group, id);
  const levels = levelsUsing(entry, useWorkspace());
  const isOwn = !isBuiltIn(group, id);
  return (
    <div className="section">
      <p className="help">
        {levels.length === 0
          ? 'No level uses it.'
          : `Used in ${plural(levels.length, 'level')}: ${nameSome(levels.map((file) => levelName(file)))}.`}
      </p>
      <ToggleRow
        label="Hidden"
        help="The library does not offer it. It still works where it is used."
        checked={hidden}
        onChange={(hide) =>
          void editTuning(`${hide ? 'Hide' : 'Offer'} “${name}”`, [[group, id, 'hidden'], hide || null])
        }
      />
      {isOwn ? (
        <>
          <TextField label="Key" value={id} onChange={(key) => void changeKey(entry, key)} />
          <p className="help">What the files call it. Changing it mends every use.</p>
          <Button look="danger" icon={Trash2} onClick={() => void deleteEntry(entry)}>
            Delete
          </Button>
        </>
      ) : (
        <Button
          icon={Undo2}
          disabled={writtenValue(tuning, [group, id]) === null}
          onClick={() => void editTuning(`Reset “${name}”`, [[group, id], null])}
        >
          Reset to built-in
        </Button>
      )}
    </div>
  );
}
