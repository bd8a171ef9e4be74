import type { PropAsset, Scene } from '../model/scene.ts';
import type { BackupReason, RecoveryCopy } from './recovery.ts';

/** A row of Recover work. */
export interface KeptItem {
  id: string;
  group: 'unsaved' | 'backup' | 'deleted';
  /** `waiting` is unsaved work that is still offered at launch. */
  reason: BackupReason | 'waiting' | 'set_aside';
  name: string;
  /** Relative to the project, unless it is `foreign`. */
  file: string;
  /** Milliseconds since 1970. */
  time: number;
  /** True if it is from outside this project, or its origin is unknown. */
  foreign: boolean;
}

export interface KeptPreview {
  /** An image is a data URL. Text is the start of the file, and null if the file is not text. */
  content: { scene: Scene } | { prop: PropAsset } | { image: string } | { text: string | null };
  /** The level that restoring would edit, as it is on disk. */
  current: { file: string; scene: Scene } | null;
  /** Why a level cannot be read. */
  problem: string | null;
  /** What Restore does. Null when only a copy can be saved. */
  restores: 'unsaved_edit' | 'level' | 'file' | null;
}

/** An edit or a deleted level's key, for the page to put back as an undo step; or the file that main has written. */
export type Restored = { edit: RecoveryCopy } | { deleted: string } | { level: string } | { file: string };

/** The requests behind Recover work. */
export interface KeptWorkRequests {
  /** Newest first. */
  keptWork(root: string): KeptItem[];
  previewKept(root: string, id: string): KeptPreview;
  /** Whatever it replaces is backed up. */
  restoreKept(root: string, id: string): Restored;
  /** Writes it under a free name in a folder that the user chose, and returns the path. */
  saveKeptCopy(root: string, id: string, folder: string): string;
}
