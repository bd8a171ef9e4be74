import { randomUUID } from 'node:crypto';
import type { DeletedLevel } from '../../src-shared/api/levels.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { canonicalText } from '../documents/write.ts';
import { refused } from '../failure.ts';
import { readBytesIfPresent } from '../files/bytes.ts';
import { RecordStore } from '../files/record-store.ts';
import type { Listing, Project } from '../project/project.ts';

interface Deleted {
  name: string;
  listing: Listing;
  /** The level, with any unsaved edits. */
  base64: string;
  /** The file as last saved. Set only if there were unsaved edits. */
  savedBase64?: string;
}

/** A project's deleted levels, each with its place in the list. */
export class Trash {
  private readonly store: RecordStore<Deleted>;

  constructor(private readonly project: Project) {
    this.store = new RecordStore('deleted', project.root);
  }

  /** If `unsaved` is given, a restore brings that back. Returns the key to restore by, or null if there was no file. */
  async delete(file: string, name: string, unsaved: Scene | null): Promise<string | null> {
    const key = randomUUID();
    const saved = await readBytesIfPresent(await this.project.pathOf(file));
    const bytes = unsaved ? Buffer.from(canonicalText(SCENE, unsaved)) : saved;
    const listing = await this.project.listingOf(file);
    const savedBase64 = unsaved && saved ? Buffer.from(saved).toString('base64') : undefined;
    if (bytes)
      await this.store.put(key, {
        name,
        listing,
        base64: Buffer.from(bytes).toString('base64'),
        savedBase64,
      });
    await this.project.removeLevel(file, bytes);
    return bytes ? key : null;
  }

  async contents(): Promise<(DeletedLevel & { file: string; bytes: Uint8Array })[]> {
    const whole = (await this.store.list()).filter(
      ({ listing, base64 }) => listing?.entry && typeof base64 === 'string',
    );
    return whole.map(({ key, name, time, listing, base64 }) => ({
      key,
      name,
      time,
      file: listing.entry.file,
      bytes: Buffer.from(base64, 'base64'),
    }));
  }

  async list(): Promise<DeletedLevel[]> {
    return (await this.store.list()).map(({ key, name, time }) => ({ key, name, time }));
  }

  /** Returns the level's file, which differs from the old one if that name has been taken since. */
  async restore(key: string, version: 'edited' | 'saved' = 'edited'): Promise<string> {
    const deleted = (await this.store.list()).find((item) => item.key === key);
    if (!deleted) throw refused('That level is no longer among the deleted ones.');
    const base64 = version === 'saved' ? (deleted.savedBase64 ?? deleted.base64) : deleted.base64;
    const file = await this.project.putBack(deleted.listing, Buffer.from(base64, 'base64'));
    await this.store.remove(key);
    return file;
  }
}
