import { basename, resolve } from 'node:path';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { PROP, SCENE } from '../documents/formats.ts';
import { recogniseFormat } from '../documents/recognise.ts';
import { refused } from '../failure.ts';
import { kindOf, relativeWithSlashes } from '../files/paths.ts';
import { projectOf } from '../project/find.ts';
import { Project } from '../project/project.ts';

export interface OpenTarget {
  root: string;
  /** A level or a prop, relative to the root. */
  file: string | null;
}

/**
 * Whether the editor can open this file. A `.json` may be a pack's level or a settings file, so its format is checked.
 * An unreadable file passes, so that opening it reports the error.
 */
async function canBeShown(path: string): Promise<boolean> {
  if (!/\.(scene|prop|json)$/i.test(path)) return false;
  const format = await recogniseFormat(path).catch(() => SCENE);
  return format === SCENE || (format === PROP && /\.prop$/i.test(path));
}

/** What to open for a path from the command line or the desktop: a project's folder, or any file in one. */
export async function findOpenTarget(path: string): Promise<OpenTarget> {
  if ((await kindOf(path)) !== 'file') return { root: (await Project.open(path)).root, file: null };
  const root = await projectOf(path);
  if (!root) {
    throw refused(
      `${path} is not in a Topple project: no folder above it has a ${MANIFEST_FILE}. Copy ${basename(path)} into a project's folder, and open it there.`,
    );
  }
  return { root, file: (await canBeShown(path)) ? relativeWithSlashes(root, resolve(path)) : null };
}
