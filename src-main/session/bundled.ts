import { join } from 'node:path';
import { GAMES, SAMPLES, type Bundled } from '../../src-shared/api/projects.ts';
import { dataFolder } from '../app-paths.ts';
import { writeAtomically } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { bundledFiles } from '../project/bundled-files.ts';
import { isProject } from '../project/find.ts';
import { Project } from '../project/project.ts';

export const BUNDLED: Bundled[] = [...GAMES, ...SAMPLES];

export function copyFolder(id: Bundled): string {
  return join(dataFolder(), 'projects', id);
}

/** The user's own writable copy of a sample or a game, made on first use. */
export async function openSampleCopy(id: Bundled = SAMPLES[0]): Promise<Project> {
  const copy = copyFolder(id);
  if (await isProject(copy)) return Project.open(copy);
  for (const [file, content] of await bundledFiles(id))
    if ((await kindOf(join(copy, file))) === null) await writeAtomically(join(copy, file), content);
  return Project.open(copy);
}
