import { randomBytes } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { explained } from '../failure.ts';
import { makeFolder, retryWhileLocked, writeAtomically } from '../files/bytes.ts';
import { sweepLeftovers } from '../files/leftovers.ts';
import { kindOf } from '../files/paths.ts';
import { chunksOf, hashing, type BeforeReplacing, type Files, type Hashes, type Target } from './target.ts';

/** Files that a system leaves in any folder that someone has looked at. */
export const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** No system call that Node offers exchanges two folders, so the two renames at least follow without a pause. */
function swapIn(fresh: string, folder: string, old: string): void {
  const replacing = existsSync(folder);
  if (replacing) renameSync(folder, old);
  try {
    renameSync(fresh, folder);
  } catch (error) {
    if (replacing) renameSync(old, folder);
    throw error;
  }
}

/** Written beside the destination and swapped in whole, so that it never holds files of two exports. */
export async function writeFolder(
  folder: string,
  files: Files,
  beforeReplacing?: BeforeReplacing,
): Promise<string[]> {
  const prefix = `.${basename(folder)}.tmp-`;
  const beside = (): string => join(dirname(folder), prefix + randomBytes(4).toString('hex'));
  const [fresh, old] = [beside(), beside()];
  await explained('write', folder, async () => {
    await makeFolder(fresh);
    try {
      const written: Hashes = new Map();
      for (const [name, content] of files)
        await writeAtomically(
          join(fresh, name),
          hashing(chunksOf(content), (hash) => written.set(name, hash)),
        );
      await beforeReplacing?.(written);
      // Windows renames no folder while a file in it is open, as a virus scanner has those just written.
      await retryWhileLocked(() => swapIn(fresh, folder, old));
      // The export is in place. What stays locked is swept up by a later one.
      await retryWhileLocked(() => rm(old, { recursive: true, force: true })).catch(() => {});
    } finally {
      await rm(fresh, { recursive: true, force: true });
    }
  });
  await sweepLeftovers(dirname(folder), prefix);
  return [...files.keys()].map((name) => join(folder, name));
}

/** `isOwnExport` is asked of a folder that has something in it. */
export function folderTarget(isOwnExport: (folder: string, names: string[]) => Promise<boolean>): Target {
  return {
    extension: '',
    write: writeFolder,
    isFile: async () => false,
    async looksLikeExport(folder) {
      if ((await kindOf(folder)) !== 'folder') return false;
      const names = (await explained('open', folder, () => readdir(folder))).filter(
        (name) => !LITTER.test(name),
      );
      return names.length === 0 || isOwnExport(folder, names);
    },
  };
}
