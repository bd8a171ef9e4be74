import { posix } from 'node:path';
import { resourcePath } from '../../src-shared/model/file-names.ts';
import { SIDES, type Side, type Versions } from '../../src-shared/model/merge-versions.ts';
import { splitConflict } from '../documents/conflict-markers.ts';
import { decodeText } from '../documents/decode.ts';
import type { Format } from '../documents/formats.ts';
import { readAncestor } from '../documents/merge.ts';
import { readDocument } from '../documents/read.ts';
import { branchOf, readBlob, unmergedFiles, type Stages } from './repository.ts';

/** The three whole versions of a file. */
export interface WholeVersions<Document> {
  bytes: Versions<Uint8Array>;
  documents: Versions<Document>;
  /** True if each side created the file independently. Otherwise a missing ancestor is merely unknown. */
  bothAdded: boolean;
}

export async function stagesOf(root: string, file: string): Promise<Stages> {
  return (await unmergedFiles(root)).get(posix.normalize(resourcePath(file)).normalize()) ?? {};
}

/** The branches' names, or else what the conflict markers in `text` say. */
export async function labelsOf(root: string, stages: Stages, text: string): Promise<Record<Side, string>> {
  const marked = splitConflict(text).labels;
  const isMerging = SIDES.some((side) => stages[side]);
  const [ours, theirs] = await Promise.all(
    SIDES.map(async (side) => (isMerging && (await branchOf(root, side))) || marked[side]),
  );
  // Partway through a rebase, both commits can be on one branch.
  if (ours === theirs) return { ours: 'Rebased so far', theirs: theirs! };
  return { ours: ours === 'HEAD' ? 'This branch' : ours!, theirs: theirs! };
}

/** An ancestor that cannot be read counts as unknown. */
export function readVersions<Document>(
  format: Format<Document>,
  bytes: Versions<Uint8Array>,
  file: string,
  labels: Record<Side, string>,
): Versions<Document> {
  const read = (side: Side): Document => readDocument(format, bytes[side], `${file} (${labels[side]})`).value;
  const sides = { ours: read('ours'), theirs: read('theirs') };
  try {
    return { ...sides, base: bytes.base && readAncestor(format, decodeText(bytes.base, file), file) };
  } catch {
    return { ...sides, base: undefined };
  }
}

/**
 * Reads the versions from git's index. Falls back to the markers in `text` if a side is missing or unreadable there.
 */
export async function wholeVersions<Document>(
  format: Format<Document>,
  {
    root,
    file,
    text,
    stages,
    labels,
  }: { root: string; file: string; text: string; stages: Stages; labels: Record<Side, string> },
): Promise<WholeVersions<Document>> {
  const [base, ours, theirs] = await Promise.all(
    [stages.base, stages.ours, stages.theirs].map(async (id) => (id ? readBlob(root, id) : undefined)),
  );
  const marked = splitConflict(text);
  const ancestor = base ?? (marked.base === undefined ? undefined : Buffer.from(marked.base));
  const from = (bytes: Versions<Uint8Array>, bothAdded: boolean): WholeVersions<Document> => ({
    bytes,
    documents: readVersions(format, bytes, file, labels),
    bothAdded,
  });
  const fromMarkers = (): WholeVersions<Document> =>
    from(
      { base: ancestor, ours: Buffer.from(marked.ours), theirs: Buffer.from(marked.theirs) },
      marked.base?.trim() === '',
    );
  if (!ours || !theirs) return fromMarkers();
  try {
    return from({ base, ours, theirs }, !base);
  } catch {
    return fromMarkers();
  }
}
