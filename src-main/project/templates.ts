import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { SAMPLES } from '../../src-shared/api.ts';
import { createScene } from '../../src-shared/model/create.ts';
import type { Bundled } from '../../src-shared/welcome-api.ts';
import { APP_ROOT, dataFolder, SAMPLE_PROJECT } from '../app-paths.ts';
import { writeAtomically } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { newId } from './ids.ts';
import { Project } from './project.ts';
import { isProject, MANIFEST_FILE } from './resources.ts';

/** A new project with one level, ready to build in. */
export async function createStarterProject(folder: string, name: string): Promise<Project> {
  const project = await Project.create(folder, name);
  await project.addLevel(createScene('Level 1', newId), null);
  return project;
}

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
  return id === 'campaign' ? join(APP_ROOT, 'content', id) : join(dirname(SAMPLE_PROJECT), id);
}

export function copyFolder(id: Bundled): string {
  return resolve(dataFolder(), 'projects', id);
}

/** The user's own writable copy of a sample or the campaign, made on first use. */
export async function openSampleCopy(id: Bundled = SAMPLES[0]): Promise<Project> {
  const copy = copyFolder(id);
  if (!(await isProject(copy))) await copyMissing(bundledFolder(id), copy);
  return Project.open(copy);
}
