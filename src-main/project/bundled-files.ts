import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isGame, type Bundled } from '../../src-shared/api/projects.ts';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { CONTENT_FOLDER } from '../app-paths.ts';

export function bundledFolder(id: Bundled): string {
  return isGame(id) ? join(CONTENT_FOLDER, id) : join(CONTENT_FOLDER, 'samples', id);
}

async function filesIn(root: string, folder = ''): Promise<[string, Uint8Array | string][]> {
  const files: [string, Uint8Array | string][] = [];
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const file = join(folder, entry.name);
    if (entry.isDirectory()) files.push(...(await filesIn(root, file)));
    else files.push([file, await readFile(join(root, file))]);
  }
  return files;
}

/**
 * A bundled project's files by relative path, to be copied one by one, because `fs.cp` cannot read from app.asar and
 * would carry over read-only modes. The manifest is last, so that a copy cut short is not taken for a project.
 */
export async function bundledFiles(id: Bundled): Promise<Map<string, Uint8Array | string>> {
  const files = await filesIn(bundledFolder(id));
  return new Map(files.sort(([a], [b]) => Number(a === MANIFEST_FILE) - Number(b === MANIFEST_FILE)));
}
