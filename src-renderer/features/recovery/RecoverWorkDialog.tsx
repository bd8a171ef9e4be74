import { FileClock, FilePen, Trash2, type LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useEffect, useState, type ReactElement } from 'react';
import type { KeptItem, KeptPreview } from '../../../src-shared/api/kept-work.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { chooseFolder } from '../../editor/controls/FolderDialog.tsx';
import { api } from '../../editor/host/api.ts';
import { chooseFiles } from '../../editor/host/picked-files.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, type Choice } from '../../ui/ChoiceGroup.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { KeptPreviewPane } from './KeptPreviewPane.tsx';

/** Something to restore, or a file of downloaded work to open. */
export type RecoverChoice = KeptItem | File;

type Filter = KeptItem['group'] | 'all';

const FILTERS: Choice<Filter>[] = [
  { value: 'all', label: 'All' },
  { value: 'unsaved', label: 'Unsaved' },
  { value: 'backup', label: 'Backups' },
  { value: 'deleted', label: 'Deleted levels' },
];

const ICONS: Record<KeptItem['group'], LucideIcon> = { unsaved: FilePen, backup: FileClock, deleted: Trash2 };

const REASONS: Record<KeptItem['reason'], string> = {
  waiting: 'Never saved',
  set_aside: 'Earlier unsaved edits',
  replaced: 'Before it was replaced',
  deleted: 'Before it was deleted',
  exported: 'Before an export replaced it',
};

/** Rows drawn at a time. A month of backups can be thousands. */
const PAGE = 100;

function Row({ item }: { item: KeptItem }): ReactElement {
  const Icon = ICONS[item.group];
  return (
    <RadioGroup.Item value={item.id}>
      <Icon aria-hidden />
      <span className="truncated">
        {item.name}
        <span className="help truncated">
          {item.group === 'deleted' ? 'Deleted level' : REASONS[item.reason]}
        </span>
      </span>
      <span className="help">{formatTime(item.time)}</span>
    </RadioGroup.Item>
  );
}

/** Null while it loads. */
function usePreview(root: string, id: string | undefined): KeptPreview | null {
  const [loaded, setLoaded] = useState<{ id: string; preview: KeptPreview } | null>(null);
  useEffect(() => {
    if (id === undefined) return;
    let wanted = true;
    void api
      .previewKept(root, id)
      .catch((error: unknown): KeptPreview => ({
        content: { text: null },
        current: null,
        problem: messageOf(error),
        restores: null,
      }))
      .then((preview) => wanted && setLoaded({ id, preview }));
    return () => void (wanted = false);
  }, [root, id]);
  return loaded && loaded.id === id ? loaded.preview : null;
}

export function RecoverWorkDialog({
  root,
  items,
  close,
}: {
  root: string;
  items: KeptItem[];
  close: Close<RecoverChoice>;
}): ReactElement {
  const [filter, setFilter] = useState<Filter>('all');
  const [search, setSearch] = useState('');
  const [rows, setRows] = useState(PAGE);
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [report, setReport] = useState<{ id: string; text: string } | null>(null);

  const wanted = search.trim().toLowerCase();
  const found = items.filter(
    ({ group, name, file }) =>
      (filter === 'all' || group === filter) && `${name} ${file}`.toLowerCase().includes(wanted),
  );
  const shown = found.slice(0, rows);
  const chosen =
    shown.find(({ id }) => id === chosenId) ?? shown.find(({ reason }) => reason === 'waiting') ?? shown[0];
  const preview = usePreview(root, chosen?.id);

  const saveCopy = async ({ id }: KeptItem): Promise<void> => {
    const folder = await chooseFolder('Choose a folder for the copy', (await api.places()).suggestedFolder);
    if (folder === null) return;
    setReport({
      id,
      text: await api.saveKeptCopy(root, id, folder).then((path) => `Saved as ${path}`, messageOf),
    });
  };
  const openFile = async (): Promise<void> => {
    const [file] = await chooseFiles('.json', false);
    if (file) close(file);
  };

  return (
    <Dialog
      title="Recover work"
      wide
      onDismiss={() => close(null)}
      buttons={
        <>
          <Button onClick={() => void openFile()}>Open downloaded work…</Button>
          <span className="spacer" />
          <Button onClick={() => close(null)}>Close</Button>
          <Button disabled={!chosen} onClick={() => void saveCopy(chosen!)}>
            Save a copy…
          </Button>
          <Button look="primary" disabled={!preview?.restores} onClick={() => close(chosen!)}>
            Restore
          </Button>
        </>
      }
    >
      {items.length === 0 ? (
        <p className="empty">
          There is nothing to recover. Edits that were never saved, files that were replaced and deleted
          levels are kept here.
        </p>
      ) : (
        <div className="recover">
          <div className="stack">
            <ChoiceGroup label="Show" choices={FILTERS} value={filter} onChange={setFilter} />
            <label className="field">
              <span>Search</span>
              <input
                data-autofocus
                autoComplete="off"
                value={search}
                onChange={(event) => setSearch(event.target.value)}
              />
            </label>
            <div className="pick-list">
              <RadioGroup.Root
                aria-label="Kept work"
                value={chosen?.id ?? ''}
                onValueChange={setChosenId}
                loop={false}
              >
                {shown.map((item) => (
                  <Row key={item.id} item={item} />
                ))}
              </RadioGroup.Root>
              {found.length > rows && (
                <button type="button" onClick={() => setRows(rows + PAGE)}>
                  Show older ({found.length - rows})
                </button>
              )}
              {!chosen && <p className="empty">Nothing here. Try All, or another search.</p>}
            </div>
          </div>
          <section className="stack" aria-label="Preview">
            {chosen && preview && <KeptPreviewPane item={chosen} preview={preview} />}
            {report && report.id === chosen?.id && (
              <p className="verbatim" role="status">
                {report.text}
              </p>
            )}
          </section>
        </div>
      )}
    </Dialog>
  );
}
