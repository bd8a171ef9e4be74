import { join } from 'node:path';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { dataFolder } from '../app-paths.ts';
import { readJsonOrNull, writeAtomically } from '../files/bytes.ts';
import { isProject } from '../project/find.ts';

export interface RecentProject {
  root: string;
  name: string;
  lastLevel: string | null;
}

const MAX_RECENT = 10;

const recentFile = (): string => join(dataFolder(), 'recent.json');

function isRecentProject(value: unknown): value is RecentProject {
  return isJsonObject(value) && typeof value['root'] === 'string' && typeof value['name'] === 'string';
}

/** The list is only a convenience, so a missing or damaged file counts as empty. */
async function readList(): Promise<RecentProject[]> {
  const list = await readJsonOrNull(recentFile());
  return Array.isArray(list) ? list.filter(isRecentProject) : [];
}

/** Newest first, and only those that are still there. */
export async function recentProjects(): Promise<RecentProject[]> {
  const list = await readList();
  const present = await Promise.all(list.map(({ root }) => isProject(root)));
  return list.filter((_, index) => present[index]);
}

export async function forgetProjectsBut(root: string | undefined): Promise<void> {
  const kept = (await readList()).filter((other) => other.root === root);
  await writeAtomically(recentFile(), JSON.stringify(kept, null, 2));
}

/** Moves a project to the top of the list. A data folder that cannot be written does not stop the work. */
export async function rememberProject(root: string, changes: Partial<RecentProject>): Promise<RecentProject> {
  const list = await readList();
  const entry = { root, name: '', lastLevel: null, ...list.find((other) => other.root === root), ...changes };
  if (JSON.stringify(entry) !== JSON.stringify(list[0])) {
    const updated = [entry, ...list.filter((other) => other.root !== root)].slice(0, MAX_RECENT);
    await writeAtomically(recentFile(), JSON.stringify(updated, null, 2)).catch(() => {});
  }
  return entry;
}
