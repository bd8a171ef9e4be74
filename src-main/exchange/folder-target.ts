import { randomBytes } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { explained } from '../failure.ts';
import { makeFolder, retryWhileLocked, writeAtomically } from '../files/bytes.ts';
import { sweepLeftovers } from '../files/leftovers.ts';
import { kindOf } from '../files/paths.ts';
import { chunksOf, hashing, type BeforeReplacing, type Files, type Hashes, type Target } from './target.ts';

/** Files that operating systems create in any folder that has been viewed. */
export const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** Node cannot swap two folders atomically, so the two renames are synchronous, to keep the gap between them short. */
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
      // Windows cannot rename a folder while a file in it is open, and a virus scanner opens files just written.
      await retryWhileLocked(() => swapIn(fresh, folder, old));
      // The export is in place. If the old folder stays locked, a later export removes it.
      await retryWhileLocked(() => rm(old, { recursive: true, force: true })).catch(() => {});
    } finally {
      await rm(fresh, { recursive: true, force: true });
    }
  });
  await sweepLeftovers(dirname(folder), prefix);
  return [...files.keys()].map((name) => join(folder, name));
}

/** `isOwnExport` is called only for a folder that is not empty. */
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
