import type { TuningChange } from '../../src-shared/model/tuning-changes.ts';
import { PackSettingsDialog, type PackSettings } from '../dialogs/PackSettingsDialog.tsx';
import { api } from '../host/api.ts';
import { notify } from '../state/notices.ts';
import { currentProject, showProject } from '../state/workspace.ts';
import { inTurn } from '../host/write-queue.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { changeList } from './levels.ts';
import { syncWithDisk } from './outside.ts';

function offerToRevert(root: string, changes: TuningChange[]): void {
  const reversed = changes.map(({ path, from, to }) => ({ path, from: to, to: from }));
  const run = (): void =>
    void changeList('The tuning could not be put back', () => api.changeTuning(root, reversed));
  notify('Saved the tuning.', 'info', { label: 'Put it back', run });
}

async function save(root: string, { name, changes }: PackSettings): Promise<void> {
  try {
    await inTurn(async () => {
      if (changes.length > 0) {
        showProject(await api.changeTuning(root, changes));
        offerToRevert(root, changes);
      }
      if (name !== null) showProject(await api.renamePack(root, name));
    });
  } catch (error) {
    // The dialog stays open, and must show what is on disk now.
    await syncWithDisk();
    throw error;
  }
}

export async function editPackSettings(): Promise<void> {
  const { root } = currentProject();
  await showDialog((close) => (
    <PackSettingsDialog save={(settings) => save(root, settings)} close={() => close(null)} />
  ));
}
