import { readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { BackupReason } from '../../src-shared/api/recovery.ts';
import { dataFolder } from '../app-paths.ts';
import { explained } from '../failure.ts';
import { projectOf } from '../project/find.ts';
import { revisionOf, writeAtomically } from './bytes.ts';
import { isInside, kindOf, relativeWithSlashes } from './paths.ts';
import { notePlace } from './places.ts';
import { NO_PROJECT, RecordStore, type StoredRecord } from './record-store.ts';

export interface BackupRecord {
  /** Where the file was: relative to the project, or absolute if it was outside. */
  file: string;
  /** Where its bytes are, relative to `backupsFolder`. */
  content: string;
  reason: BackupReason;
}

/** Outside the project, so that it stays clean under git. */
export function backupsFolder(): string {
  return join(dataFolder(), 'backups');
}

export function isBackupRecord(record: StoredRecord): record is BackupRecord & StoredRecord {
  const { file, content } = record as Partial<BackupRecord>;
  return (
    typeof file === 'string' &&
    typeof content === 'string' &&
    isInside(backupsFolder(), join(backupsFolder(), content))
  );
}

export async function everyBackupRecord(): Promise<BackupRecord[]> {
  const stores = await RecordStore.ofEveryProject('backup-records');
  return (await Promise.all(stores.map((store) => store.list()))).flat().filter(isBackupRecord);
}

/** Has no size limit, because a file that is too large to open must be backed up too. */
export function readWhole(path: string): Promise<Buffer> {
  return explained('read', path, () => readFile(path));
}

/**
 * Backs up bytes that were read from `path`, and returns the copy's path. The path includes a hash of the content, so
 * no backup replaces another.
 */
export async function backUpBytes(
  path: string,
  bytes: Uint8Array,
  reason: BackupReason,
  alsoFor?: string,
): Promise<string> {
  const content = `${revisionOf(bytes).slice(0, 12)}/${basename(path)}`;
  const copy = join(backupsFolder(), content);
  await writeAtomically(copy, bytes);
  const roots = [await projectOf(path), alsoFor].filter((root) => typeof root === 'string');
  for (const root of roots.length > 0 ? new Set(roots) : [NO_PROJECT]) {
    const file = root && isInside(root, path) ? relativeWithSlashes(root, path) : resolve(path);
    if (root !== NO_PROJECT) await notePlace(root);
    await new RecordStore<BackupRecord>('backup-records', root).put(`${file}\n${content}`, {
      file,
      content,
      reason,
    });
  }
  return copy;
}

/**
 * Keeps a copy of a file, or of every file in a folder, that is about to be replaced or removed, and returns where the
 * copies are. Recover work lists them in the project that holds the path, and in the project at `alsoFor`.
 */
export async function backUp(
  path: string,
  reason: BackupReason = 'replaced',
  alsoFor?: string,
): Promise<string[]> {
  const kind = await kindOf(path);
  if (kind === null) return [];
  if (kind === 'file') return [await backUpBytes(path, await readWhole(path), reason, alsoFor)];
  const copies: string[] = [];
  for (const entry of await explained('open', path, () => readdir(path, { withFileTypes: true })))
    if (entry.isFile() || entry.isDirectory())
      copies.push(...(await backUp(join(path, entry.name), reason, alsoFor)));
  return copies;
}
