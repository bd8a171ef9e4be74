import { dirname, join, resolve } from 'node:path';
import { readdir } from 'node:fs/promises';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { asCasedOnDisk, kindOf, relativeWithSlashes } from '../files/paths.ts';

/** How many folders deep to search a project for props. */
export const LIBRARY_DEPTH = 5;

export async function isProject(folder: string): Promise<boolean> {
  return (await kindOf(join(folder, MANIFEST_FILE))) === 'file';
}

/** The nearest folder above a file that has a levels.json. */
export async function projectOf(file: string): Promise<string | null> {
  const folder = dirname(resolve(file));
  if (await isProject(folder)) return folder;
  return dirname(folder) === folder ? null : projectOf(folder);
}

/** Hidden files and installed packages are not part of a project. */
export function isIgnored(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

async function filesUnder(folder: string, extension: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = await Promise.all(
    entries.map(async (entry) => {
      const path = join(folder, entry.name);
      if (isIgnored(entry.name)) return [];
      if (entry.isDirectory()) return depth > 0 ? filesUnder(path, extension, depth - 1) : [];
      return entry.name.endsWith(extension) ? [path] : [];
    }),
  );
  return found.flat().sort();
}

/** The `res://` ids of the files with an extension in a folder of a project, or of the application. */
export async function idsUnder(base: string, folder: string, extension: string): Promise<string[]> {
  const paths = await filesUnder(
    folder ? await asCasedOnDisk(join(base, folder)) : base,
    extension,
    LIBRARY_DEPTH,
  );
  return paths.map((path) => `res://${relativeWithSlashes(base, path)}`);
}
