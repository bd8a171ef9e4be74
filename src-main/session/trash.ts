import { randomUUID } from 'node:crypto';
import type { DeletedLevel } from '../../src-shared/api/levels.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { canonicalText } from '../documents/write.ts';
import { refused } from '../failure.ts';
import { readBytesIfPresent } from '../files/bytes.ts';
import { Shelf } from '../files/shelf.ts';
import type { Listing, Project } from '../project/project.ts';

/** A project's deleted levels, each with its place in the list. */
export class Trash {
  private readonly shelf: Shelf<{ name: string; listing: Listing; base64: string }>;

  constructor(private readonly project: Project) {
    this.shelf = new Shelf('deleted', project.root);
  }

  /** With `unsaved`, that is what comes back. Returns the key to restore it by, or null if there was no file. */
  async delete(file: string, name: string, unsaved: Scene | null): Promise<string | null> {
    const key = randomUUID();
    const bytes = unsaved
      ? Buffer.from(canonicalText(SCENE, unsaved))
      : await readBytesIfPresent(await this.project.pathOf(file));
    const listing = await this.project.listingOf(file);
    if (bytes) await this.shelf.put(key, { name, listing, base64: Buffer.from(bytes).toString('base64') });
    await this.project.removeLevel(file, bytes);
    return bytes ? key : null;
  }

  async list(): Promise<DeletedLevel[]> {
    return (await this.shelf.list()).map(({ key, name, time }) => ({ key, name, time }));
  }

  /** Returns the level's file, which differs from the old one if that name has been taken since. */
  async restore(key: string): Promise<string> {
    const deleted = (await this.shelf.list()).find((item) => item.key === key);
    if (!deleted) throw refused('That level is no longer among the deleted ones.');
    const file = await this.project.putBack(deleted.listing, Buffer.from(deleted.base64, 'base64'));
    await this.shelf.remove(key);
    return file;
  }
}
