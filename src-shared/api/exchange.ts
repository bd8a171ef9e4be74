import type { Problem } from '../model/problem.ts';
import type { ImportChoices, ImportedFile, ImportFormat, UploadedFile } from './import.ts';

export const EXPORT_FORMATS = ['pack', 'zip', 'html', 'tiled', 'baked', 'godot', 'rube'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A pack has each of its props' images in every level that uses it, or once, as a file. */
export const IMAGE_STORAGES = ['inline', 'shared'] as const;

export type ImageStorage = (typeof IMAGE_STORAGES)[number];

export interface ExportRequest {
  folder: string;
  name: string;
  format: ExportFormat;
  /** Exports even if levels fail verification. */
  force: boolean;
  /** For a pack or a zip. Images are inlined by default. */
  images?: ImageStorage;
  /** For a pack or a zip: adds a picture of everything in it, for a game that draws it. */
  sprites?: boolean;
  /** For a game. */
  playtest?: boolean;
  /** The designer has agreed to replace the report's `outside` files. */
  replace?: boolean;
}

export interface LevelReport {
  file: string;
  name: string;
  failures: string[];
  /** These do not block the export. */
  warnings: string[];
  /** False while nothing is written, and for a level that cannot be read. */
  exported: boolean;
}

/** A file at an export's destination that Topple did not write, or that has changed since. */
export interface OutsideFile {
  /** Absolute. */
  file: string;
  /** `unknown`: this computer has no record of an export to that place. */
  state: 'changed' | 'added' | 'unknown';
}

export interface KeptCopy extends OutsideFile {
  /** The path of the backup. */
  copy: string;
}

export interface ExportReport {
  written: boolean;
  destination: string;
  files: string[];
  levels: LevelReport[];
  /** If this is not empty, nothing was verified or written, and the designer must confirm replacing these files. */
  outside: OutsideFile[];
  copies: KeptCopy[];
  /** For example, artwork that cannot be included. These do not block the export. */
  warnings: Problem[];
}

/** The page to open, if the export wrote a game. */
export function gameFileOf({ files }: ExportReport): string | undefined {
  return files.find((file) => /\.html?$/i.test(file));
}

/** The requests that bring levels into a project, and write it out. */
export interface ExchangeRequests {
  importFormats(): ImportFormat[];
  /** An option that is left out has its default. */
  importLevels(root: string, files: UploadedFile[], choices: ImportChoices): ImportedFile[];
  exportProject(root: string, request: ExportRequest): ExportReport;
  cancelExport(): null;
  /** Shows the last export in the system's file manager. Main knows its path, so the page cannot name another. */
  showExport(): null;
  /** Opens the last export, if it is a game, in the system's browser. */
  openExportedGame(): null;
}
