import type { Problem } from '../model/problem.ts';
import type { Assets, Scene } from '../model/scene.ts';
import type { ProjectView } from './project-view.ts';

export interface OpenedLevel {
  scene: Scene;
  assets: Assets;
  /** A hash of the file's bytes. Pass it back when saving, to say which version is being replaced. */
  revision: string;
  warnings: Problem[];
}

export interface DeletedLevel {
  key: string;
  name: string;
  time: number;
}

/** The requests that act on the levels of an open project. */
export interface LevelRequests {
  openLevel(root: string, file: string): OpenedLevel;
  rememberLevel(root: string, file: string): null;
  /** Returns the new revision. Fails with `changed_on_disk` unless the file is at `revision`; null overwrites. */
  saveLevel(root: string, file: string, scene: Scene, revision: string | null): string;
  /**
   * Adds the scene under a new id, at the end of the list. A copy goes after the level `after` and inherits its draft
   * flag.
   */
  addLevel(root: string, scene: Scene, after: string | null): { file: string; project: ProjectView };
  renameLevel(
    root: string,
    file: string,
    name: string,
  ): { file: string; before: string; after: string; project: ProjectView };
  /** Puts a level that was taken off the list back at its end, with its id. */
  relistLevel(root: string, file: string, scene: Scene): { file: string; project: ProjectView };
  /** Adds a level that is in the project's folder to the end of the list. */
  listLevel(root: string, file: string): ProjectView;
  moveLevel(root: string, file: string, episode: number, index: number): ProjectView;

  /** `unsaved` is the level with its unsaved edits, if any. Pass the returned key to `restoreLevel`. */
  deleteLevel(
    root: string,
    file: string,
    name: string,
    unsaved: Scene | null,
  ): { key: string | null; project: ProjectView };
  deletedLevels(root: string): DeletedLevel[];
  restoreLevel(root: string, key: string): { file: string; project: ProjectView };
}
