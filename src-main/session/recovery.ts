import { basename, dirname, extname } from 'node:path';
import type { DocumentKind, RecoveryCopy, UnsavedDocument } from '../../src-shared/api/recovery.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { canonicalText } from '../documents/write.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { currentEditor } from '../files/current-editor.ts';
import { freePath, relativeWithSlashes } from '../files/paths.ts';
import { RecordStore, type StoredRecord } from '../files/record-store.ts';
import { findLevel } from '../project/find-level.ts';
import type { Project } from '../project/project.ts';
import { isPresent } from './presence.ts';

/**
 * A stored recovery copy. The first release stored only levels, keyed by file, and wrote none of the optional fields.
 */
export interface CopyRecord {
  editor?: string;
  kind?: DocumentKind;
  file?: string;
  name?: string;
  revision: string | null;
  /** A level is the text of a scene, so that a later version can migrate it. */
  text: string;
  base?: string | null;
}

function recordOf(document: UnsavedDocument): CopyRecord {
  const { kind, file, name, revision, value, base } = document;
  const write = (version: unknown): string =>
    kind === 'level' ? canonicalText(SCENE, version as Scene) : JSON.stringify(version ?? null, null, 2);
  return { kind, file, name, revision, text: write(value), base: base === null ? null : write(base) };
}

export function isCopyRecord(value: unknown): value is CopyRecord & StoredRecord {
  return isJsonObject(value) && typeof value['key'] === 'string' && typeof value['text'] === 'string';
}

/** False while the editor that keeps the copy up to date is open. */
export async function isLeftBehind({ editor }: CopyRecord): Promise<boolean> {
  return editor === undefined || !(editor === currentEditor() || (await isPresent(editor)));
}

function copyOf(record: CopyRecord & StoredRecord): RecoveryCopy {
  const { key: id, time, kind = 'level', file = id, name = file, revision, text, base } = record;
  const copy = { id, time, file, revision };
  if (kind !== 'level')
    return { ...copy, kind, name, value: JSON.parse(text), base: JSON.parse(base ?? 'null') };
  const value = readText(SCENE, text, file).value;
  return { ...copy, kind, name: value.name, value, base: base ? readText(SCENE, base, file).value : null };
}

/** Reads a copy, pointing a level's copy at that level's current file. Throws if the record is damaged. */
export async function readCopy(project: Project, record: CopyRecord & StoredRecord): Promise<RecoveryCopy> {
  const copy = copyOf(record);
  if (copy.kind !== 'level') return copy;
  const level = await findLevel(project, copy.file, copy.value.id).catch(() => copy);
  if (level) return { ...copy, file: level.file };
  // The level is no longer listed. If another level now has its file, give it a new one.
  const path = await project.pathOf(copy.file);
  const isTaken = await project.listingOf(copy.file).then(
    () => true,
    () => false,
  );
  const free = isTaken ? await freePath(dirname(path), basename(path, extname(path)), extname(path)) : path;
  return { ...copy, file: relativeWithSlashes(project.root, free) };
}

const keyOf = (file: string): string => `${currentEditor()}\n${file}`;

/** Copies of a project's unsaved documents. An editor writes and drops only its own. */
export class Recovery {
  private readonly waiting: RecordStore<CopyRecord>;
  private readonly answered: RecordStore<CopyRecord>;

  constructor(private readonly project: Project) {
    this.waiting = new RecordStore('recovery', project.root);
    this.answered = new RecordStore('set-aside', project.root);
  }

  keep(document: UnsavedDocument): Promise<void> {
    return this.waiting.put(keyOf(document.file), { ...recordOf(document), editor: currentEditor() });
  }

  /** Adds unsaved work that a tab downloaded. It is offered like the copies left by a closed editor. */
  async takeIn(documents: UnsavedDocument[]): Promise<void> {
    for (const { file } of documents) await this.project.pathOf(file);
    for (const record of documents.map(recordOf))
      await this.waiting.put(`downloaded\n${revisionOf(record.file + record.text)}`, record);
  }

  drop(file: string, setAside: boolean): Promise<void> {
    return setAside ? this.setAside(keyOf(file)) : this.waiting.remove(keyOf(file));
  }

  /** Stops offering the copy at launch. It stays in Recover work. */
  async setAside(key: string): Promise<void> {
    const record = await this.waiting.get(key);
    if (!record) return;
    const { key: _key, file = key, ...copy } = record;
    const id = revisionOf(`${file}\n${copy.text}`);
    if ((await this.revisionOnDisk(file)) !== revisionOf(copy.text))
      await this.answered.put(id, { file, ...copy });
    await this.waiting.remove(key);
  }

  /** Called when the designer closes without saving. */
  async setAsideOwn(): Promise<void> {
    for (const { key, editor } of await this.waiting.list())
      if (editor === currentEditor()) await this.setAside(key);
  }

  /** The copies to offer. A copy that matches the saved file is deleted instead. */
  async offer(): Promise<RecoveryCopy[]> {
    const copies: RecoveryCopy[] = [];
    for (const record of await this.waiting.list()) {
      const { key, file = key, text } = record;
      if (!(await isLeftBehind(record))) continue;
      try {
        if ((await this.revisionOnDisk(file)) === revisionOf(text)) await this.waiting.remove(key);
        else copies.push(await readCopy(this.project, record));
      } catch {
        // One unreadable copy must not hide the others. Recover work shows it.
      }
    }
    return copies;
  }

  private revisionOnDisk(file: string): Promise<string | null> {
    return this.project
      .pathOf(file)
      .then(readBytes)
      .then(revisionOf, () => null);
  }
}
