import type { Problem } from '../model/problem.ts';

/** The builds of Science Birds whose blocks differ in size. */
export const BUILDS = ['classic', 'phy-q', 'chatgpt4pcg'] as const;

export type Build = (typeof BUILDS)[number];

export const BUILD_NAMES: Record<Build, string> = {
  classic: 'Classic',
  'phy-q': 'Phy-Q',
  chatgpt4pcg: 'ChatGPT4PCG',
};

/** Which build a level's blocks were sized for. `auto` tells it from each file. */
export const SIZE_TABLES = ['auto', ...BUILDS] as const;

export type SizeTable = (typeof SIZE_TABLES)[number];

/** Files imported for each write of the manifest and each step of progress. */
export const IMPORT_BATCH = 25;

/** The source file's elements, duplicates and unknown types included. */
export type ImportCounts = Record<'birds' | 'pigs' | 'blocks' | 'tnt' | 'platforms', number>;

/** A level as an import wrote it. */
export interface WrittenLevel {
  file: string;
  revision: string;
}

export interface UploadedFile {
  name: string;
  base64: string;
  /** The level that this file gave a moment ago, at other sizes. It is replaced only if it is unchanged. */
  replaces?: WrittenLevel;
}

export interface ImportedFile {
  file: string;
  /** The level's file; null after an error. */
  scene: string | null;
  /** Of the level; null if nothing was written, because of an error or because an earlier import had made it. */
  revision: string | null;
  counts: ImportCounts | null;
  sizes: Build | null;
  warnings: Problem[];
  error: string | null;
}

export function failedImport(file: string, error: string): ImportedFile {
  return { file, scene: null, revision: null, counts: null, sizes: null, warnings: [], error };
}
