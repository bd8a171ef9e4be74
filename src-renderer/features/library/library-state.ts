import { create } from 'zustand';
import type { LibraryView } from '../../../src-shared/api/library.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { showSidebarPanel } from '../../editor/preferences.ts';
import type { Dispose } from '../../ui/dispose.ts';

export interface LibraryState {
  view: LibraryView;
  search: string;
  /** The one group that is shown; empty for all. */
  group: string;
  /** The key of a tile that is to be scrolled to. */
  revealed: string | null;
}

const FRESH: LibraryState = {
  view: { structures: [], ownProps: [], problems: [] },
  search: '',
  group: '',
  revealed: null,
};

export const useLibrary = create<LibraryState>(() => FRESH);

export function revealInLibrary(key: string): void {
  showSidebarPanel('library');
  useLibrary.setState({ search: '', group: '', revealed: key });
}

async function refresh(root: string): Promise<void> {
  // It fails only where the project itself cannot be read, which the Problems panel reports.
  const view = await api.viewLibrary(root).catch(() => null);
  const isCurrent = useWorkspace.getState().project?.root === root;
  if (view && isCurrent && !sameData(view, useLibrary.getState().view)) useLibrary.setState({ view });
}

/** Reloads the structures whenever the project is refreshed. */
export function watchLibrary(): Dispose {
  return useWorkspace.subscribe(({ project }, { project: before }) => {
    if (project?.root !== before?.root) useLibrary.setState(FRESH);
    if (project && project !== before) void refresh(project.root);
  });
}
