import { basename, resolve } from 'node:path';
import { refused } from '../failure.ts';
import { kindOf, relativeWithSlashes } from '../files/paths.ts';
import { Project } from './project.ts';
import { MANIFEST_FILE, projectOf } from './resources.ts';

export interface OpenTarget {
  root: string;
  file: string | null;
}

/** What to open for a path from the command line or the desktop: a project's folder, or any file in one. */
export async function findOpenTarget(path: string): Promise<OpenTarget> {
  if ((await kindOf(path)) !== 'file') return { root: (await Project.open(path)).root, file: null };
  const root = await projectOf(path);
  if (!root) throw refused(`${path} is not in a Topple project: no folder above it has a ${MANIFEST_FILE}.`);
  const isLevel = /\.(scene|json)$/i.test(path) && basename(path) !== MANIFEST_FILE;
  return { root, file: isLevel ? relativeWithSlashes(root, resolve(path)) : null };
}
