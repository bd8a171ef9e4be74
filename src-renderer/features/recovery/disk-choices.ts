// The designer's choices when a level with unsaved edits changes on disk. Discarded edits stay in Recover work.
import { adoptDiskVersion } from '../../editor/documents/external-changes.ts';
import { closeDocument, documentFor } from '../../editor/documents/workspace.ts';
import { setAsideUnsaved, updateCopies } from '../saving/index.ts';
import { mergeWithDisk } from './merge-with-disk.ts';

export async function reloadFromDisk(file: string): Promise<void> {
  // Apply the choice before awaiting, so that a save or an undo straight afterwards sees it.
  const settingAside = setAsideUnsaved(file);
  const outside = documentFor(file)?.outside;
  if (outside?.kind === 'changed') adoptDiskVersion(file, outside.opened, outside.opened.scene, 'Reload');
  await settingAside;
}

/** The next save backs up the file's version, as it does any that this editor did not write. */
export function keepMine(file: string): void {
  const { scene, outside } = documentFor(file) ?? {};
  if (scene && outside?.kind === 'changed') adoptDiskVersion(file, outside.opened, scene, 'Keep mine');
}

export async function mergeBoth(file: string): Promise<void> {
  // The merge may be cancelled, which leaves the edits unsaved and in need of their copy.
  await Promise.all([setAsideUnsaved(file), updateCopies().catch(() => {}), mergeWithDisk(file)]);
}

export async function discardEdits(file: string): Promise<void> {
  await setAsideUnsaved(file);
  closeDocument(file);
}
