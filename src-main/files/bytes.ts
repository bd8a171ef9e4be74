import { writeFile } from 'atomically';
import { createHash } from 'node:crypto';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { ToppleError } from '../../src-shared/api.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { explained, invalid } from '../failure.ts';
import { sweepLeftovers } from './leftovers.ts';
import { kindOf } from './paths.ts';

/** Milliseconds for which a locked file is tried again; a virus scanner lets go sooner than this. */
const LOCK_PATIENCE = 1000;

const OWNER_MAY_WRITE = 0o200;

// The library ends the process on this signal. Ignored, a limit on file size is an error like a full disk.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});

export function refuseOversize(size: number, file: string): void {
  if (size <= LIMITS.fileBytes) return;
  const megabytes = (bytes: number): number => Math.ceil((bytes / 1024 / 1024) * 10) / 10;
  throw invalid([
    {
      file,
      message: `The file is too large: ${megabytes(size)} MB, and the limit is ${megabytes(LIMITS.fileBytes)} MB.`,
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

export function revisionOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Temporary file, fsync, rename: the file is wholly old or wholly new, whenever the process stops. */
export function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  return explained('write', path, async () => {
    const existing = await stat(path).catch(() => null);
    // A rename would replace a read-only file without complaint.
    if (existing && (existing.mode & OWNER_MAY_WRITE) === 0) {
      throw new ToppleError('file_system', `Could not write ${path}: it is read-only.`);
    }
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { timeout: LOCK_PATIENCE });
    if (existing) await sweepLeftovers(dirname(path), `${basename(path)}.tmp-`);
  });
}
