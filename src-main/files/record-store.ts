import { mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { dataFolder } from '../app-paths.ts';
import { explained } from '../failure.ts';
import { readJsonOrNull, removeFile, revisionOf, writeAtomically } from './bytes.ts';

/** The folders of the data folder that hold records for each project. */
export const PROJECT_STORES = [
  'recovery',
  'set-aside',
  'deleted',
  'backup-records',
  'measurements',
  'playtests',
] as const;

type StoreName = (typeof PROJECT_STORES)[number] | 'places' | 'exports';

/** The project key for a record that belongs to no project. */
export const NO_PROJECT = '';

export interface StoredRecord {
  key: string;
  /** Milliseconds since 1970. */
  time: number;
}

async function readRecord<Item>(path: string): Promise<(Item & StoredRecord) | null> {
  const item = await readJsonOrNull(path);
  const isRecord = isJsonObject(item) && typeof item['key'] === 'string' && typeof item['time'] === 'number';
  return isRecord ? (item as unknown as Item & StoredRecord) : null;
}

/** Records kept for one project in the application's data, outside the project so that it stays clean under git. */
export class RecordStore<Item extends object> {
  readonly folder: string;

  constructor(name: StoreName, root: string, folderName = revisionOf(root).slice(0, 16)) {
    this.folder = join(dataFolder(), name, folderName);
  }

  static async ofEveryProject<Item extends object>(name: StoreName): Promise<RecordStore<Item>[]> {
    const folders = await readdir(join(dataFolder(), name)).catch(() => []);
    return folders.map((folder) => new RecordStore<Item>(name, NO_PROJECT, folder));
  }

  pathOf(key: string): string {
    return join(this.folder, `${revisionOf(key).slice(0, 16)}.json`);
  }

  put(key: string, item: Item): Promise<void> {
    return writeAtomically(this.pathOf(key), JSON.stringify({ key, time: Date.now(), ...item }));
  }

  get(key: string): Promise<(Item & StoredRecord) | null> {
    return readRecord(this.pathOf(key));
  }

  remove(key: string): Promise<void> {
    return removeFile(this.pathOf(key));
  }

  /** Newest first. A damaged record is skipped, and left on disk. */
  async list(): Promise<(Item & StoredRecord)[]> {
    const items: (Item & StoredRecord)[] = [];
    for (const name of await this.fileNames()) {
      const item = await readRecord<Item>(join(this.folder, name));
      if (item) items.push(item);
    }
    return items.sort((a, b) => b.time - a.time);
  }

  async moveInto(other: RecordStore<Item>): Promise<void> {
    for (const name of await this.fileNames()) {
      await explained('write', other.folder, async () => {
        await mkdir(other.folder, { recursive: true });
        await rename(join(this.folder, name), join(other.folder, name));
      });
    }
  }

  private async fileNames(): Promise<string[]> {
    return (await readdir(this.folder).catch(() => [])).filter((name) => name.endsWith('.json'));
  }
}
