import { basename, join } from 'node:path';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { dataFolder } from '../app-paths.ts';
import {
  readBytes,
  readBytesIfPresent,
  refuseOversize,
  revisionOf,
  writeAtomically,
} from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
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

/** One of the files that a project can do without. Null when it has none. */
export async function loadIfPresent<Document>(
  format: Format<Document>,
  root: string,
  file: string,
): Promise<Stored<Document> | null> {
  const path = join(root, file);
  return (await kindOf(path)) ? loadDocument(format, path, file) : null;
}

/** Outside the project, so that it stays clean under git. Named by content, so that no backup replaces another. */
function backupPath(path: string, bytes: Uint8Array): string {
  return join(dataFolder(), 'backups', revisionOf(bytes).slice(0, 12), basename(path));
}

/** Null when the bytes are not a readable document. */
function tryRead<Document>(format: Format<Document>, bytes: Uint8Array): Loaded<Document> | null {
  try {
    return readDocument(format, bytes, '');
  } catch {
    return null;
  }
}

/** Keeps a copy of a file that is about to be replaced by something that was not made from it. */
export async function backUp(path: string): Promise<void> {
  const bytes = await readBytesIfPresent(path);
  if (bytes) await writeAtomically(backupPath(path, bytes), bytes);
}

/**
 * The revision that was last written to each path. Such a file is canonical, current and free of comments, so it
 * is replaced without being parsed again, which would take as long as the rest of the save.
 */
const lastWritten = new Map<string, string>();

/**
 * Writes a document and returns its new revision. `expected` is the revision that it was read at; with null,
 * whatever is there is replaced. An older version, a file with comments or someone else's edit is first kept as a backup.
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
  const untouched = revision === expected && revision === lastWritten.get(path);
  if (onDisk && revision && !untouched) {
    const old = tryRead(format, onDisk);
    const isCurrent = old?.migratedFrom === null;
    // Saving a level that was not edited keeps the layout and comments that someone gave its file.
    if (expected !== null && isCurrent && canonicalText(format, old.value) === text) return revision;
    if (expected !== null && revision !== expected) {
      throw new ToppleError(
        'changed_on_disk',
        `${basename(path)} was changed by another program after it was opened.`,
      );
    }
    if (expected === null || !isCurrent || old.hasComments) await backUp(path);
  }
  await writeAtomically(path, text);
  lastWritten.set(path, newRevision);
  return newRevision;
}
