import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { writeAtomically } from '../files/bytes.ts';
import { isPack } from './pack.ts';
import type { Files, Target } from './target.ts';

/** Zip stores local time. One fixed local date makes the same pack the same bytes in every time zone. */
const FIXED_DATE = new Date(2020, 0, 1, 12);

async function mayReplace(path: string): Promise<boolean> {
  const names: string[] = [];
  try {
    const wanted = unzipSync(await readFile(path), {
      filter: ({ name, originalSize }) =>
        names.push(name) > 0 && name === MANIFEST_FILE && originalSize <= LIMITS.fileBytes,
    });
    return isPack(names, wanted[MANIFEST_FILE]);
  } catch {
    return false;
  }
}

async function write(path: string, files: Files): Promise<string[]> {
  const entries = Object.fromEntries(
    [...files].map(([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content]),
  );
  await writeAtomically(path, zipSync(entries, { mtime: FIXED_DATE }));
  return [path];
}

export const ZIP_TARGET: Target = { extension: '.zip', mayReplace, write };
