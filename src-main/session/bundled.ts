import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SAMPLES, type Bundled } from '../../src-shared/api/projects.ts';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { CONTENT_FOLDER, dataFolder } from '../app-paths.ts';
import { writeAtomically } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { isProject } from '../project/find.ts';
import { Project } from '../project/project.ts';

/** File by file, because `fs.cp` cannot read from app.asar and would carry over read-only modes. */
async function copyMissing(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true });
  // The manifest goes last, so that a copy cut short is not taken for a project.
  for (const entry of entries.sort(
    (a, b) => Number(a.name === MANIFEST_FILE) - Number(b.name === MANIFEST_FILE),
  )) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await copyMissing(source, target);
    else if ((await kindOf(target)) === null) await writeAtomically(target, await readFile(source));
  }
}

export const BUNDLED: Bundled[] = ['campaign', ...SAMPLES];

export function bundledFolder(id: Bundled): string {
  return id === 'campaign' ? join(CONTENT_FOLDER, id) : join(CONTENT_FOLDER, 'samples', id);
}

export function copyFolder(id: Bundled): string {
  return join(dataFolder(), 'projects', id);
}

/** The user's own writable copy of a sample or the campaign, made on first use. */
export async function openSampleCopy(id: Bundled = SAMPLES[0]): Promise<Project> {
  const copy = copyFolder(id);
  if (!(await isProject(copy))) await copyMissing(bundledFolder(id), copy);
  return Project.open(copy);
}
