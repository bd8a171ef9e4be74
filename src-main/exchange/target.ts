/** Text or bytes by file name. */
export type Files = Map<string, string | Uint8Array>;

/** A way of putting an export's files on disk. */
export interface Target {
  extension: string;
  /** Asked only of a path that exists. True when it is an earlier export, or empty. */
  mayReplace(path: string): Promise<boolean>;
  /** Returns the paths written. */
  write(path: string, files: Files): Promise<string[]>;
}
