import type { WorkFile } from '../../../src-shared/api/recovery.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { notify } from '../../ui/notices.ts';
import { unsavedItems } from './unsaved.ts';

/** Milliseconds. The browser reads the file after the click has returned. */
const DOWNLOAD_PATIENCE = 60_000;

/** Needs no host. Recover work reads the file back. */
export function downloadWork(): void {
  const work: WorkFile = { topple_unsaved_work: 1, documents: unsavedItems() };
  const href = URL.createObjectURL(new Blob([JSON.stringify(work)], { type: 'application/json' }));
  const download = `${currentProject().name} - unsaved work.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE);
  notify('To get your work back from that file, open it in File ▸ Recover work.');
}
