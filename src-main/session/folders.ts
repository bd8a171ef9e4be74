import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { FolderListing } from '../../src-shared/api/projects.ts';
import { explained } from '../failure.ts';
import { kindOf } from '../files/paths.ts';
import { isProject } from '../project/find.ts';

export async function documentsFolder(): Promise<string> {
  const documents = join(homedir(), 'Documents');
  return (await kindOf(documents)) === 'folder' ? documents : homedir();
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
