import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { kindOf } from '../files/paths.ts';
import { writeFile } from './file-target.ts';
import { folderTarget } from './folder-target.ts';
import { GAME_FILE, GAME_OPENING } from './html.ts';
import { chunksOf, type Target } from './target.ts';

/** Enough for the opening, with the longest of language tags. */
const OPENING_BYTES = 1024;

async function isGame(path: string): Promise<boolean> {
  if ((await kindOf(path)) !== 'file') return false;
  const file = await open(path).catch(() => null);
  try {
    const opening = await file?.read({ buffer: Buffer.alloc(OPENING_BYTES) });
    return GAME_OPENING.test(opening?.buffer.toString() ?? '');
  } finally {
    await file?.close();
  }
}

const FOLDER = folderTarget(async (folder, names) => names.length === 1 && isGame(join(folder, GAME_FILE)));

async function namesFile(path: string): Promise<boolean> {
  return /\.html?$/i.test(path) && (await kindOf(path)) !== 'folder';
}

/** A folder with an index.html, or the file itself where the path ends in .html. */
export const HTML_TARGET: Target = {
  extension: '',
  isFile: namesFile,
  looksLikeExport: async (path) => ((await namesFile(path)) ? isGame(path) : FOLDER.looksLikeExport(path)),
  write: async (path, files, beforeReplacing) =>
    (await namesFile(path))
      ? writeFile(path, chunksOf(files.get(GAME_FILE)!), beforeReplacing)
      : FOLDER.write(path, files, beforeReplacing),
};
