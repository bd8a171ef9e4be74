import { entriesOf } from '../../src-shared/model/manifest.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { loadDocument, type Stored } from '../documents/store.ts';
import type { Project } from './project.ts';

/**
 * Finds the level that was once in `file`. It may have been renamed, and another level may now have that file. Returns
 * null if it is not in the list. The revision is null if its file cannot be read.
 */
export async function findLevel(
  project: Project,
  file: string | null,
  id: string | undefined,
): Promise<{ file: string; revision: string | null } | null> {
  const files = entriesOf((await project.manifest()).value).map((entry) => entry.file);
  const read = (listed: string): Promise<Stored<Scene> | null> =>
    project
      .pathOf(listed)
      .then((path) => loadDocument(SCENE, path))
      .catch(() => null);
  if (file !== null && files.includes(file)) {
    const stored = await read(file);
    if (!stored?.value.id || !id || stored.value.id === id)
      return { file, revision: stored?.revision ?? null };
  }
  for (const other of id ? files : []) {
    const stored = await read(other);
    if (stored && stored.value.id === id) return { file: other, revision: stored.revision };
  }
  return null;
}
