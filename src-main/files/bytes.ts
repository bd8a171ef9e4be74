import { createHash, randomBytes } from 'node:crypto';
import { chmod, mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { explained, invalid, systemCode } from '../failure.ts';
import { sweepLeftovers } from './leftovers.ts';
import { kindOf, realPath } from './paths.ts';

/** Milliseconds between tries at a locked file. A virus scanner on Windows normally releases it within this time. */
const LOCK_WAITS = [20, 80, 300, 600];
const LOCKED = new Set(['EPERM', 'EBUSY', 'EACCES']);

const OWNER_MAY_WRITE = 0o200;

export function refuseOversize(size: number, file: string, limit: number = LIMITS.fileBytes): void {
  if (size <= limit) return;
  const megabytes = (bytes: number): number => Math.ceil((bytes / 1024 / 1024) * 10) / 10;
  throw invalid([
    {
      file,
      message: `The file is too large: ${megabytes(size)} MB, and the limit is ${megabytes(limit)} MB.`,
    },
  ]);
}

/** `shownAs` is the name that errors use. */
export function readBytes(path: string, shownAs = path): Promise<Uint8Array> {
  return explained('read', shownAs, async () => {
    refuseOversize((await stat(path)).size, shownAs);
    return readFile(path);
  });
}

export async function readBytesIfPresent(path: string, shownAs = path): Promise<Uint8Array | null> {
  return (await kindOf(path)) === null ? null : readBytes(path, shownAs);
}

/** Reads an optional file in Topple's data folder. Returns null if it is missing or damaged. */
export function readJsonOrNull(path: string): Promise<unknown> {
  return readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => null);
}

/** Succeeds if the file is already gone. */
export function removeFile(path: string, shownAs = path): Promise<void> {
  return explained('remove', shownAs, () => rm(path, { force: true }));
}

export function revisionOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/**
 * Creates one folder at a time, because Node's recursive `mkdir` reports a read-only or full disk as a missing path.
 */
export async function makeFolder(path: string): Promise<void> {
  if ((await kindOf(path)) === 'folder') return;
  if (dirname(path) !== path) await makeFolder(dirname(path));
  await mkdir(path).catch(async (error: unknown) => {
    // Another write may have made it meanwhile.
    if ((await kindOf(path)) !== 'folder') throw error;
  });
}

/** Content that is too large to hold in memory is given in chunks. */
type FileContent = Uint8Array | string | AsyncIterable<Uint8Array | string>;

async function syncedWrite(path: string, content: FileContent): Promise<void> {
  const file = await open(path, 'wx');
  try {
    await writeFile(file, content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Tries again for about a second while another program has the file or the folder open. */
export async function retryWhileLocked(
  action: () => Promise<void> | void,
  waits = LOCK_WAITS,
): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (waits.length === 0 || !LOCKED.has(systemCode(error) ?? '')) throw error;
    await pause(waits[0]);
    await retryWhileLocked(action, waits.slice(1));
  }
}

/**
 * Writes a temporary file, syncs it and renames it, so a crash leaves the file wholly old or wholly new. The
 * `atomically` package is not used because, on a nearly full disk, it treats a short write as complete. This keeps no
 * backup: write a user's files through `user-files.ts`.
 */
export function writeAtomically(
  path: string,
  content: FileContent,
  beforeRename?: () => Promise<void>,
): Promise<void> {
  return explained('write', path, async () => {
    const target = await realPath(path);
    const existing = await stat(target).catch(() => null);
    // A rename would replace a read-only file without complaint.
    if (existing && (existing.mode & OWNER_MAY_WRITE) === 0) {
      throw new ToppleError('file_system', `Could not write ${path}: it is read-only.`);
    }
    await makeFolder(dirname(target));
    const temporary = `${target}.tmp-${randomBytes(6).toString('hex')}`;
    try {
      await syncedWrite(temporary, content);
      if (existing) await chmod(temporary, existing.mode).catch(() => {});
      await beforeRename?.();
      await retryWhileLocked(() => rename(temporary, target));
    } catch (error) {
      await rm(temporary, { force: true }).catch(() => {});
      throw error;
    }
    if (existing) await sweepLeftovers(dirname(target), `${basename(target)}.tmp-`);
  });
}
