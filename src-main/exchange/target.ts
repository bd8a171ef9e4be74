import { createHash } from 'node:crypto';

export type Chunks = AsyncIterable<string | Uint8Array>;

/** What holds images is made as it is written, so that an export is never in memory all at once. */
export type Content = string | (() => Chunks);

export type Files = Map<string, Content>;

/** The SHA-256 of each file, by its path in the destination. A destination that is itself a file has the path ''. */
export type Hashes = Map<string, string>;

/** Called when all is written, just before it takes the place of what is there. If it fails, nothing is replaced. */
export type BeforeReplacing = (written: Hashes) => Promise<void>;

/** A way of putting an export's files on disk. */
export interface Target {
  extension: string;
  /** Whether the export is one file at this path, and not a folder. */
  isFile(path: string): Promise<boolean>;
  /** Asked only of a path that exists. True when it is empty, or has only the files of an export in this format. */
  looksLikeExport(path: string): Promise<boolean>;
  /** Returns the paths written. */
  write(path: string, files: Files, beforeReplacing?: BeforeReplacing): Promise<string[]>;
}

export async function* chunksOf(content: Content): Chunks {
  if (typeof content === 'string') yield content;
  else yield* content();
}

/** Passes the chunks on, and waits for `atEnd` before it ends. */
export async function* hashing(chunks: Chunks, atEnd: (sha256: string) => unknown): Chunks {
  const hash = createHash('sha256');
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  await atEnd(hash.digest('hex'));
}
