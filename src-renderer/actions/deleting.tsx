import { History } from 'lucide-react';
import { api } from '../host/api.ts';
import { notify } from '../state/notices.ts';
import {
  closeDocument,
  currentProject,
  documentFor,
  isUnsaved,
  levelName,
  levelsOf,
  showProject,
  useWorkspace,
} from '../state/workspace.ts';
import { inTurn } from '../host/write-queue.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, showDialog } from '../ui/dialogs.tsx';
import { formatTime } from '../ui/format-time.ts';
import { attempt } from './attempt.tsx';
import { showLevel } from './levels.ts';

async function restore(root: string, key: string): Promise<void> {
  await attempt('The level could not be brought back', async () => {
    const { file, project } = await api.restoreLevel(root, key);
    if (useWorkspace.getState().project?.root !== root) return;
    showProject(project);
    await showLevel(file);
  });
}

/** Asks nothing, because it can be taken back, unsaved edits and all. */
export async function deleteLevel(file: string): Promise<void> {
  const before = currentProject();
  const [name, document] = [levelName(file), documentFor(file)];
  const wasShown = useWorkspace.getState().currentFile === file;
  const remove = async (): Promise<void> => {
    const { key, project } = await api.deleteLevel(
      before.root,
      file,
      name,
      document && isUnsaved(document) ? document.scene : null,
    );
    closeDocument(file);
    showProject(project);
    notify(
      `Deleted “${name}”.`,
      'info',
      key === null ? undefined : { label: 'Bring it back', run: () => void restore(before.root, key) },
    );
    const next =
      levelsOf(project)[levelsOf(before).findIndex((level) => level.file === file)] ??
      levelsOf(project).at(-1);
    if (wasShown && next && !next.error) void showLevel(next.file);
  };
  await attempt('The level could not be deleted', () => inTurn(remove));
}

export async function chooseDeletedLevel(): Promise<void> {
  const { root } = currentProject();
  const deleted = await api.deletedLevels(root);
  const chosen = await showDialog<string>((close) => (
    <Dialog
      title="Bring back a deleted level"
      onDismiss={() => close(null)}
      buttons={<Button onClick={() => close(null)}>Cancel</Button>}
    >
      <ul className="pick-list" aria-label="Deleted levels">
        {deleted.map(({ key, name, time }) => (
          <li key={key}>
            <button type="button" onClick={() => close(key)}>
              <History aria-hidden />
              <span className="truncated">{name}</span>
              <span className="help">{formatTime(time)}</span>
            </button>
          </li>
        ))}
        {deleted.length === 0 && <li className="empty">No level has been deleted from this project.</li>}
      </ul>
    </Dialog>
  ));
  if (chosen !== null) await restore(root, chosen);
}
