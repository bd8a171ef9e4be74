import { History } from 'lucide-react';
import { MANIFEST_FILE } from '../../../src-shared/model/file-names.ts';
import { attempt } from '../../editor/attempt.tsx';
import { trackFiles } from '../../editor/documents/file-steps.ts';
import { record, type Change } from '../../editor/documents/history.ts';
import {
  bringBack,
  deletedAs,
  presenceChange,
  takeOut,
  track,
  type TrackedLevel,
} from '../../editor/documents/level-steps.ts';
import { notifyWithUndo, writeInTurn } from '../../editor/documents/undo.ts';
import { currentProject, levelName, showProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, showDialog } from '../../ui/dialogs.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { notify } from '../../ui/notices.ts';
import { nameLevels, recordAddedLevels, showLevel } from './levels.ts';

/** Restores a deleted level to its episode, as a new undo step. */
export async function restoreLevel(root: string, key: string): Promise<void> {
  const restore = async (): Promise<string> => {
    const known = deletedAs(key);
    if (known) return bringBack(known).then(() => known.file);
    const { file, project } = await api.restoreLevel(root, key);
    showProject(project);
    return file;
  };
  if (useWorkspace.getState().project?.root !== root) return;
  await attempt('The level could not be brought back', async () => {
    const restored = await writeInTurn(async () => {
      const file = await restore();
      recordAddedLevels(`Bring back the level “${levelName(file)}”`, [file]);
      return file;
    });
    await showLevel(restored);
  });
}

/** Returns what undoes it. If the level's file is missing, this only removes its entry from the list. */
async function remove(level: TrackedLevel): Promise<Change[]> {
  const { changes: unlisted } = await trackFiles({ kind: 'list', files: [MANIFEST_FILE] }, () =>
    takeOut(level),
  );
  return level.deleted ? [presenceChange(level, 'undo')] : unlisted;
}

/** Needs no confirmation, because it can be undone, including any unsaved edits. */
export async function deleteLevel(file: string): Promise<void> {
  const removeOne = async (): Promise<void> => {
    const [{ root }, name, level] = [currentProject(), levelName(file), track(file)];
    record(`Delete the level “${name}”`, await remove(level));
    const run = (): void => void (level.deleted && restoreLevel(root, level.deleted.key));
    notify(`Deleted “${name}”.`, 'info', level.deleted && { label: 'Bring it back', run });
  };
  await attempt('The level could not be deleted', () => writeInTurn(removeOne));
}

/** As one undo step. */
export async function deleteLevels(files: string[]): Promise<void> {
  if (files.length === 1) return deleteLevel(files[0]!);
  const [label, mergeKey] = [`Delete ${nameLevels(files)}`, Symbol('Delete levels')];
  const removeAll = async (): Promise<void> => {
    for (const file of files) record(label, await remove(track(file)), { mergeKey });
    notifyWithUndo(label, `Deleted ${nameLevels(files)}.`);
  };
  await attempt('The levels could not all be deleted', () => writeInTurn(removeAll));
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
  if (chosen !== null) await restoreLevel(root, chosen);
}
