import { FolderInput, ListChecks, PencilOff, Pencil, Search, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnalysis } from '../../editor/background/task.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { optionsFrom, SelectField } from '../../ui/SelectField.tsx';
import { deleteLevels, moveLevels, setDrafts } from '../levels/index.ts';
import { checkLevels } from './check-all.tsx';
import type { PackRow } from './pack-rows.ts';
import { FILTERS, useTableView } from './table-view.ts';

const untick = (): void => useTableView.setState({ ticked: [] });

/** What can be done with the ticked levels. They are moved in the order in which they are shown. */
function TickedBar({ rows }: { rows: PackRow[] }): ReactElement {
  const episodes = useWorkspace(({ project }) => project?.episodes) ?? [];
  const isBusy = useAnalysis(({ task }) => task !== null);
  const files = [...new Set(rows.map(({ level }) => level.file))];
  const areDrafts = rows.every(({ level }) => level.draft);
  return (
    <div className="dock-bar" role="toolbar" aria-label="Selected levels">
      <strong className="spacer">{files.length} selected</strong>
      <Menu trigger={<Button icon={FolderInput}>Move</Button>}>
        {episodes.map(({ name }, index) => (
          <MenuItem
            key={index}
            label={`To the end of ${name}`}
            onSelect={() => void moveLevels(files, index)}
          />
        ))}
      </Menu>
      <Button icon={areDrafts ? PencilOff : Pencil} onClick={() => void setDrafts(files, !areDrafts)}>
        {areDrafts ? 'Undraft' : 'Draft'}
      </Button>
      <Button icon={ListChecks} disabled={isBusy} onClick={() => void checkLevels(files)}>
        Check
      </Button>
      <Button
        icon={Trash2}
        look="danger"
        tip="Delete the selected levels"
        onClick={() => void deleteLevels(files).then(untick)}
      />
      <Button icon={X} look="quiet" tip="Select none" onClick={untick} />
    </div>
  );
}

/** `ticked` are the ticked rows among those that are shown. */
export function TableBar({ ticked }: { ticked: PackRow[] }): ReactElement {
  const { search, filter, columns } = useTableView();
  if (ticked.length > 0) return <TickedBar rows={ticked} />;
  return (
    <div className="dock-bar">
      <label className="field search">
        <Search aria-hidden />
        <input
          aria-label="Search levels by name, notes or contents"
          placeholder="Name, notes or contents"
          value={search}
          onChange={({ target }) => useTableView.setState({ search: target.value })}
        />
      </label>
      <SelectField
        label="Show"
        short=""
        value={filter}
        options={optionsFrom(FILTERS)}
        onChange={(chosen) => useTableView.setState({ filter: chosen })}
      />
      <ChoiceGroup
        label="Columns"
        choices={choicesOf(['figures', 'contents'] as const)}
        value={columns}
        onChange={(chosen) => useTableView.setState({ columns: chosen })}
      />
    </div>
  );
}
