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
 * An accent is part of its letter or a character after it. macOS takes both for one name and git changes one into the
 * other, so a project can reach another system with its files spelt one way and its references the other.
 */
export async function asSpeltOnDisk(folder: string, path: string): Promise<string> {
  const spellings = new Set([path, path.normalize('NFC'), path.normalize('NFD')]);
  if (spellings.size > 1)
    for (const spelling of spellings) if (await kindOf(resolve(folder, spelling))) return spelling;
  return path;
}

/** Joins a path from a file or a request to a folder, and refuses one that leads out of it, by links too. */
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

/** The folder as the disk has it: `Levels` where `levels` is asked for, so that the two never stand side by side. */
export async function asCasedOnDisk(folder: string): Promise<string> {
  const [names, wanted] = [await namesIn(dirname(folder)), basename(folder)];
  const found = names.includes(wanted) ? null : names.find((name) => foldName(name) === foldName(wanted));
  const path = found && join(dirname(folder), found);
  // A link is not followed here, since the caller has not checked where it leads.
  return path && (await lstat(path)).isDirectory() ? path : folder;
}

/** `name`, or else `name-2` and onward: the first that is not taken, and that no system takes for a file on disk. */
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
