import { join } from 'node:path';
import { packFiles } from '../../src-main/exchange/pack.ts';
import { Project } from '../../src-main/project/project.ts';
import type { Sample } from '../../src-shared/api/projects.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { ROOT } from './files.ts';

/** A sample's files as an export writes them, without the time that the gate takes. */
export async function samplePack(sample: Sample) {
  const project = await Project.open(join(ROOT, 'content/samples', sample));
  const { value: manifest } = await project.manifest();
  const levels = await Promise.all(
    entriesOf(manifest).map(async ({ file }) => [file, await project.loadLevel(file)] as const),
  );
  return Object.fromEntries(packFiles({ manifest, levels: new Map(levels) })) as Record<string, string>;
}
