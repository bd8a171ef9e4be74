import { readdir, readlink } from 'node:fs/promises';
import { join, posix } from 'node:path';
import {
  ARTWORK_FILE,
  FEEL_FILE,
  fileNameFault,
  foldName,
  MANIFEST_FILE,
  RECIPES_FOLDER,
  resourcePath,
  TUNING_FILE,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { ANY_MEDIA_EXTENSION } from '../../src-shared/model/media.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { Manifest } from '../../src-shared/model/scene.ts';
import { kindOf } from '../files/paths.ts';
import { isIgnored, LIBRARY_DEPTH } from './find.ts';

/** The file types that make up a project. Other files in its folder are ignored. */
const PROJECT_FILE = new RegExp(`\\.(scene|prop|feel|json|${ANY_MEDIA_EXTENSION})$`, 'i');

/** Scenes in these folders are structures, which no level list names. */
const NOT_LEVELS = /^(structures|content)\//i;

interface Entry {
  /** From the project's root, with slashes. */
  path: string;
  /** Where it points, if it is a link to nothing. */
  deadLink?: string;
}

type FileProblem = Problem & { file: string };

/** A project's files, and the folders that hold them. A project within it, such as an export, is left out. */
async function entriesUnder(root: string, folder = '', depth = LIBRARY_DEPTH): Promise<Entry[]> {
  const listing = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
  if (folder && listing.some(({ name }) => name === MANIFEST_FILE)) return [];
  const entries: Entry[] = [];
  for (const item of listing.filter(({ name }) => !isIgnored(name))) {
    const path = posix.join(folder, item.name);
    if (item.isDirectory()) {
      const inside = depth > 0 ? await entriesUnder(root, path, depth - 1) : [];
      if (inside.length > 0) entries.push({ path }, ...inside);
    } else if (item.isSymbolicLink() && !(await kindOf(join(root, path)))) {
      // With no extension, it may stand for a folder.
      if (PROJECT_FILE.test(path) || !item.name.includes('.'))
        entries.push({ path, deadLink: await readlink(join(root, path)).catch(() => 'a file') });
    } else if (PROJECT_FILE.test(path)) entries.push({ path });
  }
  return entries;
}

const listedIn = (manifest: Manifest): string[] =>
  entriesOf(manifest).map(({ file }) => posix.normalize(resourcePath(file)).normalize('NFC'));

const deadLinkText = (target: string): string =>
  `This is a link to ${target}, which does not exist, so the project goes without it. Mend the link, or remove it.`;

/** Checks whether one file is a dead link, without scanning the rest of the project. */
export async function deadLinkWarnings(root: string, file: string): Promise<FileProblem[]> {
  const target = (await kindOf(join(root, file))) ? null : await readlink(join(root, file)).catch(() => null);
  return target === null ? [] : [{ file, message: deadLinkText(target) }];
}

/** Warns of dead links, and of names that would clash, be refused or not be found on another operating system. */
export async function folderWarnings(root: string, manifest: Manifest): Promise<FileProblem[]> {
  const entries = await entriesUnder(root);
  const sought = [TUNING_FILE, ARTWORK_FILE, WORDS_FILE, FEEL_FILE, RECIPES_FOLDER, ...listedIn(manifest)];
  const soughtAs = new Map(sought.map((path) => [foldName(path), path]));
  const onDisk = new Set(entries.map(({ path }) => path.normalize('NFC')));
  const seen = new Map<string, string>();
  return entries.flatMap(({ path, deadLink }) => {
    const folded = foldName(path);
    const [twin, wanted, fault] = [
      seen.get(folded),
      soughtAs.get(folded),
      fileNameFault(posix.basename(path)),
    ];
    seen.set(folded, path);
    const messages = [
      deadLink !== undefined && deadLinkText(deadLink),
      fault !== null && `${fault}, so the project cannot be copied there whole. Rename it.`,
      twin !== undefined &&
        `Windows or macOS takes this name for ${twin}, and would keep only one of the two. Rename one.`,
      wanted !== undefined &&
        !onDisk.has(wanted) &&
        `It is looked for as ${wanted}, which finds it on Windows and macOS but not on Linux. Rename it.`,
    ];
    return messages.filter((message) => message !== false).map((message) => ({ file: path, message }));
  });
}

/** The scene files in a project that are neither structures nor in its level list. */
export async function unlistedScenes(root: string, manifest: Manifest): Promise<string[]> {
  const listed = new Set(listedIn(manifest));
  return (await entriesUnder(root))
    .filter(({ path, deadLink }) => deadLink === undefined && path.endsWith('.scene'))
    .map(({ path }) => path)
    .filter((path) => !NOT_LEVELS.test(path) && !listed.has(path.normalize('NFC')));
}
