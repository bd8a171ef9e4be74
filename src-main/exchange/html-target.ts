import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { folderTarget } from './folder-target.ts';
import { GAME_FILE, GAME_OPENING } from './html.ts';
import type { Target } from './target.ts';

async function isGame(path: string): Promise<boolean> {
  if ((await kindOf(path)) !== 'file') return false;
  const file = await open(path).catch(() => null);
  try {
    const opening = await file?.read({ buffer: Buffer.alloc(GAME_OPENING.length) });
    return opening?.buffer.toString() === GAME_OPENING;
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
  mayReplace: async (path) => ((await namesFile(path)) ? isGame(path) : FOLDER.mayReplace(path)),
  async write(path, files) {
    if (!(await namesFile(path))) return FOLDER.write(path, files);
    await writeAtomically(path, files.get(GAME_FILE)!);
    return [path];
  },
};
