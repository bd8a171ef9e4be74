import type { Scene } from '../model/scene.ts';

export const DOCUMENT_KINDS = ['level', 'list', 'prop', 'recipe', 'feel', 'tuning', 'artwork'] as const;

export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

interface Unsaved<Kind extends DocumentKind, Value> {
  kind: Kind;
  /** Relative to the project. It identifies the document, so one with no file yet needs a made-up path. */
  file: string;
  /** What the designer calls it. */
  name: string;
  value: Value;
  /** The version that the edits were made to, for a merge. Null where there was none, or it is not known. */
  base: Value | null;
  /** The revision of the file that `base` was read from. */
  revision: string | null;
}

/** Main stores the value of any kind but a level as it is given, so it must be plain data. */
export type UnsavedDocument = Unsaved<'level', Scene> | Unsaved<Exclude<DocumentKind, 'level'>, unknown>;

export type RecoveryCopy = UnsavedDocument & {
  id: string;
  /** Milliseconds since 1970. */
  time: number;
};

/** The unsaved work that a tab downloads when it has lost its host or its project folder. */
export interface WorkFile {
  topple_unsaved_work: 1;
  documents: UnsavedDocument[];
}

export type BackupReason = 'replaced' | 'deleted' | 'exported';

/** The requests that keep unsaved work safe. Each window or tab has copies of its own. */
export interface RecoveryRequests {
  keepRecovery(root: string, document: UnsavedDocument): null;
  /** With `setAside`, for work that was discarded unsaved, the copy stays in Recover work. */
  dropRecovery(root: string, file: string, setAside: boolean): null;
  /** The copies left by editors that are gone, newest first. Each is offered until it is set aside. */
  recoveryCopies(root: string): RecoveryCopy[];
  setAsideRecovery(root: string, id: string): null;
  /** Adds a downloaded `WorkFile` to the copies that are offered. */
  takeInWorkFile(root: string, file: { name: string; base64: string }): null;
}
