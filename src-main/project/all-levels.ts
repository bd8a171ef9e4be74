import { entriesOf } from '../../src-shared/model/manifest.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { Catalogue, Manifest } from '../../src-shared/model/scene.ts';
import { problemsOf } from '../failure.ts';
import type { Project } from './project.ts';
import { Resources, type LoadedLevel } from './resources.ts';

interface AllLevels {
  manifest: Manifest;
  /** By file, in the order of the list. */
  levels: Map<string, LoadedLevel>;
  /** One problem for each level that cannot be read. */
  unreadable: Problem[];
  /** The library's props, and the tuning. */
  catalogue: Catalogue;
}

/** Reads every level of a project, drafts included. A name that the project does not define is let through. */
export async function loadAllLevels(project: Project): Promise<AllLevels> {
  const { value: manifest } = await project.manifest();
  const tuning = await new Resources(project.root).tuning();
  const resources = new Resources(project.root, 'forgiving');
  const catalogue = { assets: (await resources.library()).library, tuning };
  const all: AllLevels = { manifest, levels: new Map(), unreadable: [], catalogue };
  for (const file of new Set(entriesOf(manifest).map((entry) => entry.file))) {
    await project.loadLevel(file, resources).then(
      (level) => all.levels.set(file, level),
      (error: unknown) => all.unreadable.push(problemsOf(error, file)[0]!),
    );
  }
  return all;
}
