import { lstat, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { foldName, isReservedName } from '../../src-shared/model/file-names.ts';
import { refused } from '../failure.ts';

export async function kindOf(path: string): Promise<'file' | 'folder' | null> {
  const stats = await stat(path).catch(() => null);
  return stats && (stats.isDirectory() ? 'folder' : 'file');
}

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** Follows links as far as the path exists. */
export async function realPath(path: string): Promise<string> {
  const absolute = resolve(path);
  return realpath(absolute).catch(async () =>
    dirname(absolute) === absolute ? absolute : join(await realPath(dirname(absolute)), basename(absolute)),
  );
}

/**
 * Finds the Unicode normalisation (NFC or NFD) that a path has on disk. macOS treats both as one name and git converts
 * between them, so on another system a project's file names and its references can differ.
 */
export async function asSpeltOnDisk(folder: string, path: string): Promise<string> {
  const spellings = new Set([path, path.normalize('NFC'), path.normalize('NFD')]);
  if (spellings.size > 1)
    for (const spelling of spellings) if (await kindOf(resolve(folder, spelling))) return spelling;
  return path;
}

/** Joins an untrusted path to a folder, and refuses one that leads outside it, including through a link. */
export async function pathInside(folder: string, path: string): Promise<string> {
  const joined = resolve(folder, await asSpeltOnDisk(folder, path));
  if (
    path.includes('\0') ||
    !isInside(folder, joined) ||
    !isInside(await realPath(folder), await realPath(joined))
  ) {
    throw refused(`The path ${JSON.stringify(path)} leads out of the project.`);
  }
  return joined;
}

export function relativeWithSlashes(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

/** Code points; short enough in UTF-8 for every file system, with room for a suffix. */
const MAX_NAME_LENGTH = 48;

/** A file name for any text: its letters and digits in any script, and nothing that a system forbids. */
export function slugOf(text: string, fallback: string): string {
  const words = text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  const slug = Array.from(words.join('-')).slice(0, MAX_NAME_LENGTH).join('');
  return isReservedName(slug) ? `${slug}-${fallback}` : slug;
}

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** The folder's name in its case on disk, such as `Levels` for `levels`, so that both are never created. */
export async function asCasedOnDisk(folder: string): Promise<string> {
  const [names, wanted] = [await namesIn(dirname(folder)), basename(folder)];
  const found = names.includes(wanted) ? null : names.find((name) => foldName(name) === foldName(wanted));
  const path = found && join(dirname(folder), found);
  // A link is not followed here, since the caller has not checked where it leads.
  return path && (await lstat(path)).isDirectory() ? path : folder;
}

/**
 * The first of `name`, `name-2` and so on that is not `taken` and would not clash with an existing file on any system.
 */
export async function freePath(
  folder: string,
  name: string,
  extension: string,
  taken: (path: string) => boolean = () => false,
): Promise<string> {
  const home = await asCasedOnDisk(folder);
  const onDisk = new Set((await namesIn(home)).map(foldName));
  for (let count = 1; ; count++) {
    const file = `${name}${count === 1 ? '' : `-${count}`}${extension}`;
    const path = join(home, file);
    if (!onDisk.has(foldName(file)) && !taken(path)) return path;
  }
}
