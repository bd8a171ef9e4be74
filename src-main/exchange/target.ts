import { createHash } from 'node:crypto';
import type { Problem } from '../../src-shared/model/problem.ts';

export type Chunks = AsyncIterable<string | Uint8Array>;

/** Content with images is generated while it is written, so that an export is never in memory all at once. */
export type Content = string | Uint8Array | (() => Chunks);

export type Files = Map<string, Content>;

/** The SHA-256 of each file, by its path in the destination. A destination that is itself a file has the path ''. */
export type Hashes = Map<string, string>;

/** Called after writing, just before the new export replaces the old. If it fails, nothing is replaced. */
export type BeforeReplacing = (written: Hashes) => Promise<void>;

/** A way of putting an export's files on disk. */
export interface Target {
  extension: string;
  /** Whether the export is one file at this path, and not a folder. */
  isFile(path: string): Promise<boolean>;
  /** Called only for a path that exists. True if it is empty, or holds only the files of an export in this format. */
  looksLikeExport(path: string): Promise<boolean>;
  /** Returns the paths written. */
  write(path: string, files: Files, beforeReplacing?: BeforeReplacing): Promise<string[]>;
}

/** A folder that a developer works in. An export goes in among their files, and replaces none of them. */
export interface SharedTarget extends Pick<Target, 'extension' | 'looksLikeExport'> {
  merge(path: string, files: Files): Promise<{ files: string[]; warnings: Problem[] }>;
}

export async function* chunksOf(content: Content): Chunks {
  if (typeof content === 'function') yield* content();
  else yield content;
}

/** Passes the chunks through, then calls and awaits `atEnd` with their hash. */
export async function* hashing(chunks: Chunks, atEnd: (sha256: string) => unknown): Chunks {
  const hash = createHash('sha256');
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  await atEnd(hash.digest('hex'));
}
