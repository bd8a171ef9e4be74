import type { ArtworkRequests, ArtworkView } from './artwork-api.ts';
import type { ClipboardRequests } from './clipboard-api.ts';
import type { FeelRequests } from './feel-api.ts';
import type { LibraryRequests } from './library-api.ts';
import type { ProofFreshness, ProofStatus } from './analysis/proof.ts';
import type { Progress } from './analysis/pool.ts';
import type { MeasurementRequests } from './measurement-api.ts';
import type { Conflict, Side } from './model/merge.ts';
import type { Problem } from './model/problem.ts';
import type { Assets, Backdrop, Scene, TuningOverrides } from './model/scene.ts';
import type { TuningChange } from './model/tuning-changes.ts';
import type { MenuModel, ShellRequests } from './shell-api.ts';
import type { Bundled, WelcomeRequests } from './welcome-api.ts';

export interface LevelSummary {
  /** Relative to the project, with forward slashes. It is how requests name a level. */
  file: string;
  name: string;
  draft: boolean;
  proof: ProofFreshness;
  /** Why it cannot be opened. */
  error: Problem | null;
  /** Of its bytes now; null when it cannot be opened. */
  revision: string | null;
  /** The `asset_id`s that it uses and that cannot be found. */
  missingAssets: string[];
  objectCount: number;
  /** It has a slingshot, and so needs a proof. */
  isGame: boolean;
}

export interface ProjectView {
  /** The absolute folder. It is how requests name a project. */
  root: string;
  name: string;
  episodes: { name: string; backdrop?: Backdrop; levels: LevelSummary[] }[];
  /** The built-in props and the project's own. */
  library: Assets;
  tuning: TuningOverrides;
  /** Why tuning.json cannot be read. The built-in values then stand in for it. */
  tuningError: Problem | null;
  artwork?: ArtworkView;
  /** The level that was open last. */
  lastLevel: string | null;
  warnings: Problem[];
}

/** An episode has no id. Its name shows whether the list was changed outside since the page last saw it. */
export interface EpisodeRef {
  index: number;
  name: string;
}

/** The requests that change a project's name, episodes and tuning. */
export interface PackRequests {
  renamePack(root: string, name: string): ProjectView;
  /** Fails with `changed_on_disk` if one of these very values is no longer what the change began from. */
  changeTuning(root: string, changes: TuningChange[]): ProjectView;
  setDraft(root: string, file: string, draft: boolean): ProjectView;
  addEpisode(root: string, name: string): ProjectView;
  renameEpisode(root: string, episode: EpisodeRef, name: string): ProjectView;
  moveEpisode(root: string, episode: EpisodeRef, index: number): ProjectView;
  /** Its levels join a neighbouring episode. */
  removeEpisode(root: string, episode: EpisodeRef): ProjectView;
}

export interface OpenedLevel {
  scene: Scene;
  assets: Assets;
  /** A hash of the file's bytes. A save gives it back, to show which version it replaces. */
  revision: string;
  warnings: Problem[];
}

export interface Places {
  recent: { root: string; name: string }[];
  /** Where to offer to put new projects and exports. */
  suggestedFolder: string;
}

export interface FolderListing {
  path: string;
  parent: string | null;
  isProject: boolean;
  folders: { name: string; path: string; isProject: boolean }[];
}

export const EXPORT_FORMATS = ['pack', 'zip', 'html', 'tiled'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportRequest {
  folder: string;
  name: string;
  format: ExportFormat;
  /** Write it even when levels fail the gate. */
  force: boolean;
}

export interface LevelReport {
  file: string;
  name: string;
  failures: string[];
}

export interface ExportReport {
  written: boolean;
  destination: string;
  files: string[];
  levels: LevelReport[];
  /** Artwork that cannot be carried. It stops no export. */
  warnings: Problem[];
}

/** The folders of content/samples. A new user starts in the first. */
export const SAMPLES = ['first-steps', 'stick-around', 'feel-and-forces'] as const;
export type Sample = (typeof SAMPLES)[number];

/** Which build of Science Birds a level's blocks were sized for. */
export const SIZE_TABLES = ['auto', 'classic', 'phy-q'] as const;
export type SizeTable = (typeof SIZE_TABLES)[number];

/** Files imported for each write of the manifest and each step of progress. */
export const IMPORT_BATCH = 25;

/** The source file's elements, duplicates and unknown types included. */
export type ImportCounts = Record<'birds' | 'pigs' | 'blocks' | 'tnt' | 'platforms', number>;

export interface ImportedFile {
  file: string;
  /** The level's file; null after an error. */
  scene: string | null;
  counts: ImportCounts | null;
  warnings: Problem[];
  error: string | null;
}

export interface RecoveryCopy {
  file: string;
  /** Milliseconds since 1970. */
  time: number;
  /** The version of the file that the edits were made to. */
  revision: string | null;
  scene: Scene;
}

export interface DeletedLevel {
  key: string;
  name: string;
  time: number;
}

export interface ConflictView {
  revision: string;
  /** What git calls each side. */
  labels: Record<Side, string>;
  conflicts: Conflict[];
}

/** All that the renderer can ask of main. Arguments and answers are plain data. */
export interface Requests
  extends
    ArtworkRequests,
    ClipboardRequests,
    PackRequests,
    LibraryRequests,
    FeelRequests,
    MeasurementRequests,
    ShellRequests,
    WelcomeRequests {
  /** The project to begin with: the one asked for, the last one, or a new copy of the sample. */
  startingProject(): ProjectView & { isFirstLaunch?: boolean };
  /** The level or prop of this project that the system or the command line asked for. It is given only once. */
  takeRequestedFile(root: string): string | null;
  places(): Places;
  /** Electron only: the system's dialog. Null when it is dismissed. */
  chooseFolder(title: string, startAt: string): string | null;
  /** Browser only: one step of the in-app dialog. */
  browseFolder(path: string): FolderListing;

  createProject(parentFolder: string, name: string): ProjectView;
  openProject(folder: string): ProjectView;
  openSample(sample: Bundled): ProjectView;

  viewProject(root: string): ProjectView;
  openLevel(root: string, file: string): OpenedLevel;
  rememberLevel(root: string, file: string): null;
  /** Returns the new revision. Fails with `changed_on_disk` unless the file is at `revision`; null overwrites. */
  saveLevel(root: string, file: string, scene: Scene, revision: string | null): string;
  /** Adds the scene under a new id, after the given level or at the end. */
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
  importLevels(root: string, files: { name: string; base64: string }[], sizes: SizeTable): ImportedFile[];

  /** `unsaved` is the level with its edits, if it has any. The key brings it back. */
  deleteLevel(
    root: string,
    file: string,
    name: string,
    unsaved: Scene | null,
  ): { key: string | null; project: ProjectView };
  deletedLevels(root: string): DeletedLevel[];
  restoreLevel(root: string, key: string): { file: string; project: ProjectView };

  keepRecovery(root: string, file: string, scene: Scene, revision: string | null): null;
  dropRecovery(root: string, file: string): null;
  recoveryCopies(root: string): RecoveryCopy[];

  /** For a level or levels.json with git's conflict markers in it. The project need not have opened. */
  inspectConflict(root: string, file: string): ConflictView;
  resolveConflict(root: string, file: string, revision: string, choices: Record<string, Side>): ProofStatus;

  exportProject(root: string, request: ExportRequest): ExportReport;
  cancelExport(): null;

  setMenu(menus: MenuModel[]): null;
  /** The names of the levels with unsaved edits, for the question before the window closes. */
  setUnsaved(names: string[]): null;
  closeWindow(): null;
}

export type RequestName = keyof Requests;

export type HostEvent =
  | { type: 'command'; command: string }
  | { type: 'export_progress'; progress: Progress }
  | { type: 'project_changed'; root: string }
  | { type: 'save_and_close' }
  /** The system asked the application to open a project, or a file in one: see `takeRequestedFile`. */
  | { type: 'open'; root: string };

export interface Failure {
  code: 'invalid' | 'changed_on_disk' | 'refused' | 'file_system' | 'cancelled' | 'internal';
  message: string;
  problems: Problem[];
  /** The project that failed to open. */
  root?: string;
}

/** Failures travel as values, because neither transport keeps an error's fields. */
export type Answer<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

/** What each host gives the page. */
export interface Transport {
  host: 'electron' | 'browser';
  request(name: RequestName, args: unknown[]): Promise<Answer<unknown>>;
  onEvent(listener: (event: HostEvent) => void): void;
}

export class ToppleError extends Error {
  constructor(
    readonly code: Failure['code'],
    message: string,
    readonly problems: Problem[] = [],
    readonly root?: string,
  ) {
    super(message);
  }
}
