// Records are keyed by a project's path. This module finds them again after its folder is renamed or moved.
import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isProject } from '../project/find.ts';
import { NO_PROJECT, RecordStore, PROJECT_STORES } from './record-store.ts';

interface Place {
  folderId: string | null;
  /** The id in the level list, which also survives a move to another disk. */
  packId?: string;
}

const places = (): RecordStore<Place> => new RecordStore('places', NO_PROJECT);

/** An id that survives renaming. It includes the creation time, because inode numbers are reused after a deletion. */
export function folderIdOf(folder: string): string | null {
  try {
    const stats = statSync(folder, { bigint: true });
    return stats.isDirectory() ? `${stats.ino}-${stats.birthtimeNs}` : null;
  } catch {
    return null;
  }
}

export async function notePlace(root: string, packId?: string): Promise<void> {
  const [known, folderId] = [await places().get(root), folderIdOf(root)];
  if (known?.folderId === folderId && (packId === undefined || packId === known.packId)) return;
  await places().put(root, { folderId, packId: packId ?? known?.packId });
}

export async function packIdAt(root: string): Promise<string | undefined> {
  return (await places().get(root))?.packId;
}

export async function moveRecords(from: string, to: string): Promise<void> {
  if (from !== to)
    for (const name of PROJECT_STORES) await new RecordStore(name, from).moveInto(new RecordStore(name, to));
}

/** The recorded project paths that no longer hold a project. */
export async function lostRoots(): Promise<string[]> {
  const roots = (await places().list()).map(({ key }) => key);
  const present = await Promise.all(roots.map(isProject));
  return roots.filter((_, index) => !present[index]);
}

/** Takes over the records that this project has under an earlier path, or under a link to it. */
export async function gatherRecords(root: string, packId: string | undefined): Promise<void> {
  const folderId = folderIdOf(root);
  const known = await places().get(root);
  // A project already known at this path has not moved, even if a clone or an export with its id has gone.
  const mayHaveMoved = packId !== undefined && (known?.folderId !== folderId || known.packId !== packId);
  for (const { key: other, ...place } of await places().list()) {
    const isAlike = place.folderId === folderId || (mayHaveMoved && place.packId === packId);
    if (other === root || !isAlike) continue;
    // A clone that is still in its place keeps its own records.
    if (!(await isProject(other)) || folderIdOf(other) === folderId) await moveRecords(other, root);
  }
  await notePlace(root, packId);
}

/** Finds a folder that was renamed, or whose parent was, by its id. */
export async function findRenamed(root: string, folderId: string | null): Promise<string | null> {
  let missing = root;
  while (dirname(missing) !== missing && folderIdOf(dirname(missing)) === null) missing = dirname(missing);
  for (const name of await readdir(dirname(missing)).catch(() => [])) {
    const candidate = join(dirname(missing), name, root.slice(missing.length));
    if (folderId !== null && folderIdOf(candidate) === folderId) return candidate;
  }
  return null;
}
