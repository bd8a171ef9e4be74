import type { Fragment } from '../model/copies.ts';
import type { Problem } from '../model/problem.ts';
import type { Level, PropAsset } from '../model/scene.ts';

/** Objects saved to be stamped again. Its file is a scene. */
export interface Structure extends Fragment {
  /** A `res://` path. */
  id: string;
  name: string;
  /** The scene's hint, which says what the structure does. */
  hint?: string;
  builtIn: boolean;
}

/** What the library shows besides the props of a `ProjectView`. */
export interface LibraryView {
  structures: Structure[];
  /** The `asset_id`s of the project's own props, its copies of built-in ones included. */
  ownProps: string[];
  /** Why some structures cannot be read. */
  problems: Problem[];
}

export interface StoredProp {
  id: string;
  /** As stored in the file: an image is a path or a data: URL, not an address. */
  asset: PropAsset;
  /** Null for a built-in prop of which the project has no copy. */
  revision: string | null;
}

export interface PropUse {
  file: string;
  placements: number;
}

/** What the renderer can ask of main about a project's props, images and structures. */
export interface LibraryRequests {
  viewLibrary(root: string): LibraryView;
  openProp(root: string, id: string): StoredProp;
  /**
   * With no id, the prop gets a new file. A built-in id gets a copy in the project, which overrides the built-in prop.
   * An image that has no file in the project becomes a PNG beside the prop. `revision` is as for `saveLevel`.
   */
  saveProp(root: string, id: string | null, asset: PropAsset, revision: string | null): StoredProp;
  /** The levels whose files place the prop, other than those that carry a copy of their own. */
  usesOfProp(root: string, id: string): PropUse[];
  /** A level for drawing or running only. It cannot be saved, because its inlined images are replaced by addresses. */
  viewLevel(root: string, file: string): Omit<Level, 'tuning'>;
  /** Fails, with the reason, unless the bytes are a complete PNG. */
  checkImage(name: string, base64: string): null;
  /** Returns the new structure's id. */
  saveStructure(root: string, name: string, content: Fragment): string;
  /** Removes one of the project's props or structures, and keeps a backup of it. */
  deleteFromLibrary(root: string, id: string): null;
}
