import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { readFile } from 'node:fs/promises';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { refused } from '../failure.ts';
import { writeFile } from './file-target.ts';
import { isPack } from './pack.ts';
import { chunksOf, type Chunks, type Files, type Target } from './target.ts';

/** Zip stores local time. One fixed local date makes the same pack the same bytes in every time zone. */
const FIXED_DATE = new Date(2020, 0, 1, 12);

/** The limits of a plain zip. More needs the Zip64 format, which fflate does not write. */
const [MAX_BYTES, MAX_FILES] = [2 ** 32 - 1, 2 ** 16 - 1];

/** Formats that are compressed already. */
const COMPRESSED = /\.(png|mp3|ogg|woff2?)$/;

async function looksLikeExport(path: string): Promise<boolean> {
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

/** One file is in memory at a time. */
async function* zipped(files: Files): Chunks {
  const ready: Uint8Array[] = [];
  let size = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
    size += chunk.length;
  });
  for (const [name, content] of files) {
    const parts: Uint8Array[] = [];
    for await (const chunk of chunksOf(content))
      parts.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
    const entry = new ZipDeflate(name, { level: COMPRESSED.test(name) ? 0 : 6 });
    entry.mtime = FIXED_DATE;
    zip.add(entry);
    entry.push(Buffer.concat(parts), true);
    if (size > MAX_BYTES || files.size > MAX_FILES)
      throw refused(
        'The pack is too large for a zip, which holds 4 GB or 65,535 files. Export it as a folder.',
      );
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}

export const ZIP_TARGET: Target = {
  extension: '.zip',
  isFile: async () => true,
  looksLikeExport,
  write: (path, files, beforeReplacing) => writeFile(path, zipped(files), beforeReplacing),
};
