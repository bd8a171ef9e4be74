import type { Problem } from '../model/problem.ts';

/** A choice that an importer offers. It is a flag of `topple import`, and a row of buttons in the Import dialog. */
export interface ImportOption {
  /** One lower-case word, which no other importer uses. */
  key: string;
  label: string;
  /** The first is the default. */
  choices: { value: string; label: string }[];
  /** When to choose another. */
  advice: string;
}

/** What the page is told of an importer. */
export interface ImportFormat {
  id: string;
  /** In lower case, with the dot. */
  extensions: string[];
  options: ImportOption[];
}

/** A choice's value, by the key of its option. */
export type ImportChoices = Record<string, string>;

/** Files imported for each write of the manifest and each step of progress. */
export const IMPORT_BATCH = 25;

/** A level as an import wrote it. */
export interface WrittenLevel {
  file: string;
  revision: string;
}

export interface UploadedFile {
  name: string;
  base64: string;
  /** The images that came with it, and that it names. */
  beside?: { name: string; base64: string }[];
  /** The level from a previous import of this file with other choices. It is replaced only if it is unchanged. */
  replaces?: WrittenLevel;
}

export interface ImportedFile {
  file: string;
  /** The level's file; null after an error. */
  scene: string | null;
  /** The level's revision. Null if nothing was written, because of an error or because it was already imported. */
  revision: string | null;
  /** What the source file held, by kind. */
  counts: Record<string, number> | null;
  /** The choices that were used. An automatic choice is replaced by what the importer detected. */
  choices: ImportChoices;
  warnings: Problem[];
  error: string | null;
}

export function failedImport(file: string, error: string): ImportedFile {
  return { file, scene: null, revision: null, counts: null, choices: {}, warnings: [], error };
}
