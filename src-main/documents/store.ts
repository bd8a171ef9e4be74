import { basename, dirname, join } from 'node:path';
import { refused } from '../failure.ts';
import { readBytes, readBytesIfPresent, refuseOversize, revisionOf } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { changedOnDisk, isOwnSave, saveUserFile } from '../files/user-files.ts';
import { projectOf } from '../project/find.ts';
import type { Format } from './formats.ts';
import { readDocument, readText, type Loaded } from './read.ts';
import { canonicalText } from './write.ts';

export interface Stored<Document> extends Loaded<Document> {
  revision: string;
}

export async function loadDocument<Document>(
  format: Format<Document>,
  path: string,
  shownAs = path,
): Promise<Stored<Document>> {
  const bytes = await readBytes(path, shownAs);
  return { ...readDocument(format, bytes, shownAs), revision: revisionOf(bytes) };
}

/** Loads one of a project's optional files. Returns null if it does not exist. */
export async function loadIfPresent<Document>(
  format: Format<Document>,
  root: string,
  file: string,
): Promise<Stored<Document> | null> {
  const path = join(root, file);
  return (await kindOf(path)) ? loadDocument(format, path, file) : null;
}

/** Null when the bytes are not a readable document. */
function tryRead<Document>(format: Format<Document>, bytes: Uint8Array): Loaded<Document> | null {
  try {
    return readDocument(format, bytes, '');
  } catch {
    return null;
  }
}

/**
 * Writes a document and returns its new revision. `expected` is the revision that it was read at; with null,
 * whatever is there is replaced. Anything but this editor's own last save is first kept as a backup.
 */
export async function saveDocument<Document>(
  format: Format<Document>,
  path: string,
  document: Document,
  expected: string | null,
): Promise<string> {
  const text = canonicalText(format, document);
  // Never write what could not be opened again.
  refuseOversize(Buffer.byteLength(text), basename(path));
  readText(format, text, basename(path));

  const newRevision = revisionOf(text);
  const onDisk = await readBytesIfPresent(path);
  const revision = onDisk && revisionOf(onDisk);
  if (revision === newRevision) return revision;
  if (expected && !onDisk && !(await kindOf(dirname(path))) && !(await projectOf(path)))
    throw refused(`Could not write ${path}: its folder was renamed, moved or deleted.`);
  // Skip parsing this editor's own last save, which is known to be canonical. It would double the time of a save.
  let isEditOfOld = revision !== null && revision === expected && isOwnSave(path, revision);
  if (onDisk && revision && expected !== null && !isEditOfOld) {
    const old = tryRead(format, onDisk);
    const isCurrent = old?.migratedFrom === null;
    // Saving a level that was not edited keeps the layout and comments that someone gave its file.
    if (isCurrent && canonicalText(format, old.value) === text) return revision;
    if (revision !== expected) throw changedOnDisk(path);
    isEditOfOld = isCurrent && !old.hasComments;
  }
  await saveUserFile(path, text, onDisk, isEditOfOld);
  return newRevision;
}
