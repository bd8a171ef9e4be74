import { readdir, rmdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { backupsFolder, everyBackupRecord, type BackupRecord } from '../files/backups.ts';
import { removeFile } from '../files/bytes.ts';
import { RecordStore, PROJECT_STORES, type StoredRecord } from '../files/record-store.ts';
import { presenceFolder } from './presence.ts';
import type { CopyRecord } from './recovery.ts';

const DAY = 24 * 60 * 60 * 1000;

/** A version is pruned only if it is older than this and its file has `VERSIONS_KEPT` newer versions. */
const KEPT_FOR = 30 * DAY;
const VERSIONS_KEPT = 5;

/** The records must be newest first. */
function expired<Kept extends StoredRecord & { file?: string }>(records: Kept[]): Kept[] {
  const seen = new Map<string, number>();
  return records.filter(({ key, file = key, time }) => {
    const newer = seen.get(file) ?? 0;
    seen.set(file, newer + 1);
    return newer >= VERSIONS_KEPT && Date.now() - time > KEPT_FOR;
  });
}

async function removeIfOlder(path: string, age: number): Promise<void> {
  const stats = await stat(path).catch(() => null);
  if (stats && Date.now() - stats.mtimeMs > age) await removeFile(path);
}

async function pruneBackups(): Promise<void> {
  const uses = new Map<string, number>();
  for (const { content } of await everyBackupRecord()) uses.set(content, (uses.get(content) ?? 0) + 1);
  for (const store of await RecordStore.ofEveryProject<BackupRecord>('backup-records')) {
    for (const { key, content } of expired(await store.list())) {
      // Files with the same name and bytes share one copy, which is deleted with the last of their records.
      uses.set(content, (uses.get(content) ?? 0) - 1);
      if (uses.get(content) === 0) {
        const path = join(backupsFolder(), content);
        await removeIfOlder(path, KEPT_FOR);
        await rmdir(dirname(path)).catch(() => {});
      }
      await store.remove(key);
    }
  }
}

/** Removes what killed processes left behind: presence files and half-written records. */
async function sweep(): Promise<void> {
  const pathsIn = async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
  const paths = await pathsIn(presenceFolder());
  for (const name of PROJECT_STORES)
    for (const { folder } of await RecordStore.ofEveryProject(name))
      paths.push(...(await pathsIn(folder)).filter((path) => /\.json\.tmp-[0-9a-f]+$/.test(path)));
  for (const path of paths) await removeIfOlder(path, DAY);
}

/** Prunes old backups and dismissed recovery copies. Pending copies, deleted levels and projects are never touched. */
export async function pruneDataFolder(): Promise<void> {
  await pruneBackups();
  for (const store of await RecordStore.ofEveryProject<CopyRecord>('set-aside'))
    for (const { key } of expired(await store.list())) await store.remove(key);
  await sweep();
}
