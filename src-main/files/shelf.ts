import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { dataFolder } from '../app-paths.ts';
import { readJsonOrNull, removeFile, revisionOf, writeAtomically } from './bytes.ts';

export interface Shelved {
  key: string;
  /** Milliseconds since 1970. */
  time: number;
}

async function readRecord<Item>(path: string): Promise<(Item & Shelved) | null> {
  const item = await readJsonOrNull(path);
  const isRecord = isJsonObject(item) && typeof item['key'] === 'string' && typeof item['time'] === 'number';
  return isRecord ? (item as unknown as Item & Shelved) : null;
}

/** Records kept for one project in the application's data, outside the project so that it stays clean under git. */
export class Shelf<Item extends object> {
  private readonly folder: string;

  constructor(name: string, root: string) {
    this.folder = join(dataFolder(), name, revisionOf(root).slice(0, 16));
  }

  pathOf(key: string): string {
    return join(this.folder, `${revisionOf(key).slice(0, 16)}.json`);
  }

  put(key: string, item: Item): Promise<void> {
    return writeAtomically(this.pathOf(key), JSON.stringify({ key, time: Date.now(), ...item }));
  }

  get(key: string): Promise<(Item & Shelved) | null> {
    return readRecord(this.pathOf(key));
  }

  remove(key: string): Promise<void> {
    return removeFile(this.pathOf(key));
  }

  /** Newest first. A damaged record is passed over, and left where it is. */
  async list(): Promise<(Item & Shelved)[]> {
    const items: (Item & Shelved)[] = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      const item = name.endsWith('.json') && (await readRecord<Item>(join(this.folder, name)));
      if (item) items.push(item);
    }
    return items.sort((a, b) => b.time - a.time);
  }
}
