import { useState, type ReactElement } from 'react';
import type { LibraryUse } from '../../../src-shared/api/cast.ts';
import type { CastRef } from '../../../src-shared/model/cast-uses.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { entriesIn } from '../../../src-shared/model/tuning.ts';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { currentProject, levelName, levelsOf } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { optionOf } from './entry-options.ts';

export interface Uses {
  /** Their files. */
  levels: string[];
  library: LibraryUse[];
}

interface Props {
  title: string;
  action: string;
  entry: CastRef;
  uses: Uses;
  /** The names of the entries that are like it. */
  heirs: string[];
  suggested: string;
  close: Close<string>;
}

/** Lists what uses an entry, and answers with the key of the one that is to take its place. */
export function ReplaceDialog({ title, action, entry, uses, heirs, suggested, close }: Props): ReactElement {
  const [chosen, setChosen] = useState(suggested);
  const others = entriesIn(useTuning(), entry.group).filter(({ id }) => id !== entry.id);
  const unreadable = levelsOf(currentProject()).filter(({ error }) => error);
  return (
    <Dialog
      title={title}
      onDismiss={() => close(null)}
      onSubmit={() => close(chosen)}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary">
            {action}
          </Button>
        </>
      }
    >
      <p>It is used in:</p>
      <ul className="verbatim cast-uses" aria-label="Uses" tabIndex={0}>
        {uses.levels.map((file) => (
          <li key={file}>{levelName(file)}</li>
        ))}
        {uses.library.map(({ file, name }) => (
          <li key={file}>
            {name} <span className="muted">{file}</span>
          </li>
        ))}
      </ul>
      <SelectField
        label="Replace it with"
        value={chosen}
        options={others.map(optionOf)}
        onChange={setChosen}
      />
      <p className="help">
        These files are changed at once, and one Undo takes it all back. A level that then plays differently
        needs a new proof.
        {heirs.length > 0 && ` What is like it keeps its values: ${nameSome(heirs)}.`}
      </p>
      {unreadable.length > 0 && (
        <p className="help warning">
          {plural(unreadable.length, 'level')} cannot be read, and will not be changed.
        </p>
      )}
    </Dialog>
  );
}
