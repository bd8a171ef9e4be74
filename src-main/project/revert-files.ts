import { ToppleError } from '../../src-shared/api/failure.ts';
import type { FileContent, FileEdit } from '../../src-shared/api/undo.ts';
import { ARTWORK_FILE, MANIFEST_FILE, TUNING_FILE, WORDS_FILE } from '../../src-shared/model/file-names.ts';
import { ARTWORK, MANIFEST, PROP, SCENE, TUNING, WORDS, type Format } from '../documents/formats.ts';
import { mergeFile } from '../documents/merge.ts';
import { readDocument } from '../documents/read.ts';
import { saveDocument } from '../documents/store.ts';
import { refused } from '../failure.ts';
import { readBytesIfPresent, revisionOf } from '../files/bytes.ts';
import { deleteUserFile, saveUserFile } from '../files/user-files.ts';
import { STRUCTURES_FOLDER } from './library.ts';
import type { Project } from './project.ts';

/** The content that stands in for a missing tuning.json, artwork.json or words.json. */
const NO_SETTINGS = Buffer.from('{"version": "1.0"}');

type Bytes = Uint8Array | null;
type Contents = Record<'from' | 'now' | 'to', Bytes>;

/** Merges an edit into a file that has changed since. Returns the write to perform, or null if the changes conflict. */
type Merge = (path: string, file: string, contents: Contents) => (() => Promise<unknown>) | null;

function merging<Document extends object>(format: Format<Document>, absent: Bytes = null): Merge {
  return (path, file, { from, now, to }) => {
    const [base, ours, theirs] = [from, now, to]
      .map((bytes) => bytes ?? absent)
      .map((bytes) => bytes && readDocument(format, bytes, file).value);
    if (!base || !ours || !theirs) return null;
    const { merged, conflicts } = mergeFile(format, { base, ours, theirs }, {});
    return conflicts.length > 0 ? null : () => saveDocument(format, path, merged, now && revisionOf(now));
  };
}

function mergeFor(file: string): Merge {
  if (file === MANIFEST_FILE) return merging(MANIFEST);
  if (file === TUNING_FILE) return merging(TUNING, NO_SETTINGS);
  if (file === ARTWORK_FILE) return merging(ARTWORK, NO_SETTINGS);
  if (file === WORDS_FILE) return merging(WORDS, NO_SETTINGS);
  if (file.endsWith('.prop')) return merging(PROP);
  if (file.startsWith(`${STRUCTURES_FOLDER}/`) && file.endsWith('.scene')) return merging(SCENE);
  throw refused(`${file} is not a level list, tuning, artwork, words, a prop or a structure.`);
}

const encoded = (bytes: Bytes): FileContent => bytes && Buffer.from(bytes).toString('base64');
const decoded = (content: FileContent): Bytes => (content === null ? null : Buffer.from(content, 'base64'));

export async function contentOf(project: Project, file: string): Promise<FileContent> {
  mergeFor(file);
  return encoded(await readBytesIfPresent(await project.pathOf(file), file));
}

/** Checks every file before writing any. A file that already has the target content is left alone. */
export async function revertFiles(project: Project, edits: FileEdit[]): Promise<void> {
  const writes: (() => Promise<unknown>)[] = [];
  for (const edit of edits) {
    const { file } = edit;
    const [path, content] = [await project.pathOf(file), await contentOf(project, file)];
    if (content === edit.to) continue;
    const [from, now, to] = [decoded(edit.from), decoded(content), decoded(edit.to)];
    const write =
      content === edit.from
        ? () => (to ? saveUserFile(path, to, now, true) : deleteUserFile(path, file))
        : mergeFor(file)(path, file, { from, now, to });
    if (!write)
      throw new ToppleError('changed_on_disk', `Another program has changed the same part of ${file} since.`);
    writes.push(write);
  }
  for (const write of writes) await write();
}
