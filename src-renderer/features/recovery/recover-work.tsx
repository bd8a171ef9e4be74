import type { KeptItem } from '../../../src-shared/api/kept-work.ts';
import { attempt } from '../../editor/attempt.tsx';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { base64Of } from '../../editor/host/picked-files.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { recordAddedLevels, restoreLevel, showLevel } from '../levels/index.ts';
import { RecoverWorkDialog, type RecoverChoice } from './RecoverWorkDialog.tsx';
import { offerRecovery, recover } from './recovery.tsx';

async function restore(root: string, { id, name, file }: KeptItem): Promise<void> {
  // Main refuses to read files that an undo cannot restore, such as images. Those are restored without one.
  const files = await api.readFiles(root, [file]).then(
    () => [file],
    () => [],
  );
  const restored = await changeFiles(`Restore “${name}”`, { kind: 'library', files }, () =>
    api.restoreKept(root, id),
  );
  if ('deleted' in restored) return restoreLevel(root, restored.deleted);
  await syncWithDisk();
  if ('edit' in restored) {
    await recover(root, restored.edit);
    notify(`Restored “${name}”, as an edit that is not saved yet.`);
  } else if ('level' in restored) {
    recordAddedLevels(`Restore the level “${name}”`, [restored.level]);
    await showLevel(restored.level);
    notify(`Restored “${name}”, at the end of the level list.`);
  } else {
    notify(`Restored “${name}”. Any version that it replaced is in Recover work.`);
  }
}

async function takeIn(root: string, file: File): Promise<void> {
  await api.takeInWorkFile(root, { name: file.name, base64: await base64Of(file) });
  if (!(await offerRecovery(root))) notify('Everything in that file is already saved.');
}

export async function showRecoverWork(): Promise<void> {
  const { root } = currentProject();
  const items = await attempt('Recover work could not be opened', () => api.keptWork(root));
  if (!items) return;
  const choice = await showDialog<RecoverChoice>((close) => (
    <RecoverWorkDialog root={root} items={items} close={close} />
  ));
  if (choice instanceof File) await attempt('That file could not be opened', () => takeIn(root, choice));
  else if (choice) await attempt(`“${choice.name}” could not be restored`, () => restore(root, choice));
}
