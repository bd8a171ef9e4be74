import { writeAtomically } from '../files/bytes.ts';
import { hashing, type BeforeReplacing, type Chunks } from './target.ts';

/** Writes an export that is a single file. */
export async function writeFile(
  path: string,
  chunks: Chunks,
  beforeReplacing?: BeforeReplacing,
): Promise<string[]> {
  await writeAtomically(
    path,
    hashing(chunks, (hash) => beforeReplacing?.(new Map([['', hash]]))),
  );
  return [path];
}
