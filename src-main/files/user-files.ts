// The only way to write or delete a user's file. Whatever the writer did not put there itself is backed up first.
import { basename } from 'node:path';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { backUpBytes, readWhole } from './backups.ts';
import { removeFile, revisionOf, writeAtomically } from './bytes.ts';
import { currentEditor } from './current-editor.ts';
import { kindOf } from './paths.ts';

/** The last save to each path. Each tab counts as an editor, so one never replaces another's save without a backup. */
const lastSaves = new Map<string, { editor: string; revision: string }>();

export function isOwnSave(path: string, revision: string): boolean {
  const last = lastSaves.get(path);
  return last?.revision === revision && last.editor === currentEditor();
}

export function changedOnDisk(path: string): ToppleError {
  return new ToppleError(
    'changed_on_disk',
    `${basename(path)} was changed by another program after it was opened.`,
  );
}

async function bytesAt(path: string): Promise<Buffer | null> {
  return (await kindOf(path)) === 'file' ? readWhole(path) : null;
}

async function refuseIfChanged(path: string, seen: Uint8Array | null): Promise<void> {
  const now = await bytesAt(path);
  if (now && !(seen && now.equals(seen))) throw changedOnDisk(path);
}

/** Syncing takes long enough for another program to write, so the file is read again just before the rename. */
function writeOver(path: string, content: Uint8Array | string, old: Uint8Array | null): Promise<void> {
  return writeAtomically(path, content, () => refuseIfChanged(path, old));
}

/** Creates or replaces a file, backing up any different content first. */
export async function writeUserFile(path: string, content: Uint8Array | string): Promise<void> {
  const old = await bytesAt(path);
  if (old && revisionOf(old) !== revisionOf(content)) await backUpBytes(path, old, 'replaced');
  await writeOver(path, content, old);
}

/**
 * Saves a document over `old`, the bytes that the caller has just read there. `isEditOfOld` means that the text was
 * derived from those bytes and loses nothing but what was edited.
 */
export async function saveUserFile(
  path: string,
  text: Uint8Array | string,
  old: Uint8Array | null,
  isEditOfOld: boolean,
): Promise<void> {
  if (old && !isEditOfOld) await backUpBytes(path, old, 'replaced');
  // A data folder that cannot be written must not stop an ordinary save.
  else if (old && !isOwnSave(path, revisionOf(old))) await backUpBytes(path, old, 'replaced').catch(() => {});
  await writeOver(path, text, old);
  lastSaves.set(path, { editor: currentEditor(), revision: revisionOf(text) });
}

/** `keptElsewhere` is content that the caller has a copy of. A file that holds just that needs no backup. */
export async function deleteUserFile(
  path: string,
  shownAs = path,
  keptElsewhere: Uint8Array | null = null,
): Promise<void> {
  const old = await bytesAt(path);
  if (old && !(keptElsewhere && old.equals(keptElsewhere))) await backUpBytes(path, old, 'deleted');
  await refuseIfChanged(path, old);
  await removeFile(path, shownAs);
}
