import type { Places } from '../../../src-shared/api/projects.ts';
import { attempt } from '../../editor/attempt.tsx';
import { api } from '../../editor/host/api.ts';
import { openProjectAt } from './projects.tsx';
import { readRecentProjects } from './recent-projects.ts';

/** Projects of the same name are told apart by their folders. */
export function recentLabel({ root, name }: Places['recent'][number], all: Places['recent']): string {
  return all.some((other) => other.name === name && other.root !== root) ? `${name} (${root})` : name;
}

export async function openRecent(root: string): Promise<void> {
  await attempt('The project could not be opened', async () => {
    // If it fails to open, refresh the list, which drops a project that no longer exists.
    if (!(await openProjectAt(root))) await readRecentProjects();
  });
}

export async function clearRecent(): Promise<void> {
  await api.clearRecentProjects();
  await readRecentProjects();
}
