import { MANIFEST_FILE } from '../../../src-shared/model/file-names.ts';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { showProject } from '../../editor/documents/workspace.ts';
import { showSettingsPage } from '../../editor/game-settings.ts';
import { api } from '../../editor/host/api.ts';

/** An empty name changes nothing. */
export async function renamePack(name: string): Promise<void> {
  if (name.trim() === '') return;
  await changeFiles(
    'Rename the pack',
    { kind: 'settings', files: [MANIFEST_FILE], reveal: () => showSettingsPage('general') },
    async ({ root }) => showProject(await api.renamePack(root, name)),
  );
}
