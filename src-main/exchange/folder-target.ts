import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { explained } from '../failure.ts';
import { readBytesIfPresent, writeAtomically } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { MANIFEST_FILE } from '../project/resources.ts';
import { isPack, type Files } from './pack.ts';
import type { Target } from './target.ts';

async function mayReplace(folder: string): Promise<boolean> {
  if ((await kindOf(folder)) !== 'folder') return false;
  const names = await explained('open', folder, () => readdir(folder));
  return names.length === 0 || isPack(names, await readBytesIfPresent(join(folder, MANIFEST_FILE)));
}

/** Written beside the destination and swapped in whole, so that it never holds files of two exports. */
async function write(folder: string, files: Files): Promise<string[]> {
  const beside = (role: string): string =>
    join(dirname(folder), `.${basename(folder)}.${role}-${randomBytes(4).toString('hex')}`);
  const [fresh, old] = [beside('new'), beside('old')];
  await explained('write', folder, async () => {
    await mkdir(fresh, { recursive: true });
    try {
      for (const [name, text] of files) await writeAtomically(join(fresh, name), text);
      const replacing = (await kindOf(folder)) !== null;
      if (replacing) await rename(folder, old);
      await rename(fresh, folder).catch(async (error: unknown) => {
        if (replacing) await rename(old, folder);
        throw error;
      });
      await rm(old, { recursive: true, force: true });
    } finally {
      await rm(fresh, { recursive: true, force: true });
    }
  });
  return [...files.keys()].map((name) => join(folder, name));
}

export const FOLDER_TARGET: Target = { extension: '', mayReplace, write };
