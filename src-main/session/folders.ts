import { readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { FolderListing } from '../../src-shared/api/projects.ts';
import { explained } from '../failure.ts';
import { kindOf } from '../files/paths.ts';
import { isProject } from '../project/find.ts';
import type { Host } from './host.ts';

/** A Linux desktop names the folder in the user's language, and keeps the name in user-dirs.dirs. */
async function documentsWithoutShell(): Promise<string> {
  const config = process.env['XDG_CONFIG_HOME'] || join(homedir(), '.config');
  const listed = await readFile(join(config, 'user-dirs.dirs'), 'utf8').catch(() => '');
  const named = /^XDG_DOCUMENTS_DIR="(.+)"/m.exec(listed)?.[1];
  return resolve(homedir(), named?.replace(/^\$HOME\/?/, '') ?? 'Documents');
}

/** Falls back to the home folder if there is no Documents folder. On Windows, Electron throws if its drive is gone. */
export async function documentsFolder({ shell }: Host): Promise<string> {
  try {
    const documents = shell ? shell.documentsFolder() : await documentsWithoutShell();
    return (await kindOf(documents)) === 'folder' ? documents : homedir();
  } catch {
    return homedir();
  }
}

export async function listFolder(typed: string): Promise<FolderListing> {
  const path = resolve(
    homedir(),
    typed.trim().replace(/^~(?=$|[\\/])/, () => homedir()),
  );
  const names = await explained('open', path, () => readdir(path));
  const folders: FolderListing['folders'] = [];
  for (const name of names.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))) {
    const inner = join(path, name);
    if (name.startsWith('.') || (await kindOf(inner)) !== 'folder') continue;
    folders.push({ name, path: inner, isProject: await isProject(inner) });
  }
  return {
    path,
    parent: dirname(path) === path ? null : dirname(path),
    isProject: await isProject(path),
    folders,
  };
}
