import { create } from 'zustand';

/** The object tree's view state. None of it is saved or undone. */
export interface TreeState {
  /** Null while the search field is shut. */
  search: string | null;
  /** The ids of the groups that show their members. */
  opened: Set<string>;
  /** The row that the keys act on. */
  cursor: string | null;
  /** Where a range of rows begins. */
  anchor: string | null;
  renaming: string | null;
}

export const FRESH_TREE: TreeState = {
  search: null,
  opened: new Set(),
  cursor: null,
  anchor: null,
  renaming: null,
};

export const useTree = create<TreeState>(() => FRESH_TREE);

export function setOpened(ids: Iterable<string>, open: boolean): void {
  const before = useTree.getState().opened;
  const opened = new Set(before);
  for (const id of ids) {
    if (open) opened.add(id);
    else opened.delete(id);
  }
  if (opened.size !== before.size) useTree.setState({ opened });
}
