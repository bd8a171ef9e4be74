import { create } from 'zustand';
import type { Places } from '../../../src-shared/api/projects.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';

/** What File › Open recent lists: newest first, and without the project that is open. */
export const useRecentProjects = create<{ recent: Places['recent'] }>(() => ({ recent: [] }));

export async function readRecentProjects(): Promise<void> {
  const all = await api.recentProjects();
  useRecentProjects.setState({
    recent: all.filter(({ root }) => root !== useWorkspace.getState().project?.root),
  });
}

/** Reads the list now, and again whenever another project is opened. */
export function followRecentProjects(): () => void {
  const read = (): void => void readRecentProjects().catch(() => {});
  read();
  return useWorkspace.subscribe(({ project }, before) => project?.root !== before.project?.root && read());
}
