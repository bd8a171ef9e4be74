import type { ProjectView } from './project-view.ts';

/** A file's bytes in base64, or null where there is no such file. */
export type FileContent = string | null;

export interface FileEdit {
  file: string;
  from: FileContent;
  to: FileContent;
}

/**
 * The requests that undo and redo changes that go straight to disk. The page holds the history, and main holds none.
 */
export interface UndoRequests {
  /** For the level list, tuning.json, artwork.json, words.json, props and structures. */
  readFiles(root: string, files: string[]): FileContent[];
  /**
   * Applies each edit. If a file no longer matches `from`, the edit is merged with its other changes. If they conflict,
   * this fails with `changed_on_disk` and writes nothing.
   */
  revertFiles(root: string, edits: FileEdit[]): null;
  /** As `renameLevel`, but the file becomes `target` if that name is free. */
  revertRename(
    root: string,
    file: string,
    name: string,
    target: string,
  ): { file: string; before: string; after: string; project: ProjectView };
  /** As `restoreLevel`, but the file comes back as it was, without the edits that were unsaved. */
  revertDelete(root: string, key: string): { file: string; project: ProjectView };
}
