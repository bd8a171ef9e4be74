import { randomUUID } from 'node:crypto';
import type { DocumentKind, RecoveryCopy, UnsavedDocument } from '../../src-shared/api/recovery.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { readText } from '../documents/read.ts';
import { canonicalText } from '../documents/write.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { currentEditor } from '../files/current-editor.ts';
import { Shelf, type Shelved } from '../files/shelf.ts';
import type { Project } from '../project/project.ts';
import { isPresent } from './presence.ts';

export const WAITING_COPIES = 'recovery';
export const SET_ASIDE_COPIES = 'set-aside';

/** The first release kept only levels, under their file as the key, and wrote none of the optional fields. */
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
    kind === 'level' ? canonicalText(SCENE, version as Scene) : JSON.stringify(version ?? null);
  const editor = currentEditor();
  return { editor, kind, file, name, revision, text: write(value), base: base === null ? null : write(base) };
}

/** Throws if the record is damaged. */
export function copyOf(record: CopyRecord & Shelved): RecoveryCopy {
  const { key: id, time, kind = 'level', file = id, name = file, revision, text, base } = record;
  const copy = { id, time, file, revision };
  if (kind !== 'level')
    return { ...copy, kind, name, value: JSON.parse(text), base: JSON.parse(base ?? 'null') };
  const value = readText(SCENE, text, file).value;
  return { ...copy, kind, name: value.name, value, base: base ? readText(SCENE, base, file).value : null };
}

const keyOf = (file: string): string => `${currentEditor()}\n${file}`;

/** Copies of a project's unsaved documents. An editor writes and drops only its own. */
export class Recovery {
  private readonly waiting: Shelf<CopyRecord>;
  private readonly answered: Shelf<CopyRecord>;

  constructor(private readonly project: Project) {
    this.waiting = new Shelf(WAITING_COPIES, project.root);
    this.answered = new Shelf(SET_ASIDE_COPIES, project.root);
  }

  keep(document: UnsavedDocument): Promise<void> {
    return this.waiting.put(keyOf(document.file), recordOf(document));
  }

  drop(file: string, setAside: boolean): Promise<void> {
    return setAside ? this.setAside(keyOf(file)) : this.waiting.remove(keyOf(file));
  }

  /** The copy is offered no more, and stays in Recover work. */
  async setAside(key: string): Promise<void> {
    const record = await this.waiting.get(key);
    if (!record) return;
    const { key: _key, ...copy } = record;
    await this.answered.put(randomUUID(), { file: key, ...copy });
    await this.waiting.remove(key);
  }

  /** For when the designer closes without saving. */
  async setAsideOwn(): Promise<void> {
    for (const { key, editor } of await this.waiting.list())
      if (editor === currentEditor()) await this.setAside(key);
  }

  /** A copy that was saved after all is not offered. */
  async offer(): Promise<RecoveryCopy[]> {
    const copies: RecoveryCopy[] = [];
    for (const record of await this.waiting.list()) {
      const { key, editor, file = key, text } = record;
      if (editor !== undefined && (editor === currentEditor() || (await isPresent(editor)))) continue;
      try {
        if ((await this.revisionOnDisk(file)) === revisionOf(text)) await this.waiting.remove(key);
        else copies.push(copyOf(record));
      } catch {
        // One unreadable copy must not hide the others.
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
