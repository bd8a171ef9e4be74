import { MANIFEST_FILE, TUNING_FILE } from '../../../src-shared/model/file-names.ts';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { notifyWithUndo } from '../../editor/documents/undo.ts';
import { showProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { EMPTY_PACK_FORM, usePackForm } from './pack-form.ts';
import { PackSettingsDialog, type PackSettings } from './PackSettingsDialog.tsx';

/** Written at once, as one undo step. */
export async function savePackSettings({ name, changes }: PackSettings): Promise<void> {
  const label = changes.length > 0 ? 'Change the tuning' : 'Rename the pack';
  const step = { kind: 'settings', mergeKey: Symbol(label) } as const;
  try {
    if (changes.length > 0)
      await changeFiles(label, { ...step, files: [TUNING_FILE] }, async ({ root }) =>
        showProject(await api.changeTuning(root, changes)),
      );
    if (name !== null)
      await changeFiles(label, { ...step, files: [MANIFEST_FILE] }, async ({ root }) =>
        showProject(await api.renamePack(root, name)),
      );
  } catch (error) {
    // The dialog stays open, and must show what is on disk now.
    await syncWithDisk();
    throw error;
  }
  if (changes.length > 0) notifyWithUndo(label, 'Saved the tuning.');
}

/** `form` is what the fields begin with, after a recovery. */
export async function editPackSettings(form = EMPTY_PACK_FORM): Promise<void> {
  usePackForm.setState(form);
  await showDialog((close) => <PackSettingsDialog save={savePackSettings} close={() => close(null)} />);
  usePackForm.setState(EMPTY_PACK_FORM);
}
