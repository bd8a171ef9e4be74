// Finds all that the data folder holds for a project, as one list.
import { readdir, stat } from 'node:fs/promises';
import { basename, isAbsolute, join } from 'node:path';
import type { KeptItem } from '../../src-shared/api/kept-work.ts';
import { backupsFolder, everyBackupRecord, isBackupRecord } from '../files/backups.ts';
import { readJsonOrNull } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { lostRoots } from '../files/places.ts';
import { NO_PROJECT, RecordStore, type StoredRecord } from '../files/record-store.ts';
import { isCopyRecord, isLeftBehind, type CopyRecord } from './recovery.ts';
import type { Trash } from './trash.ts';

/** `backup` is the path of the bytes, and `deleted` the level's key in the trash. */
export type KeptSource =
  { copy: CopyRecord & StoredRecord } | { backup: string } | { deleted: string; bytes: Uint8Array };

export interface KeptEntry extends Omit<KeptItem, 'name'> {
  /** Unset if the name can be found only by reading the content. */
  name?: string;
  source: KeptSource;
}

function copyEntry(
  id: string,
  copy: CopyRecord & StoredRecord,
  reason: KeptItem['reason'],
  foreign: boolean,
): KeptEntry {
  const { name, time, file = copy.key } = copy;
  return { id, group: 'unsaved', reason, name, file, time, foreign, source: { copy } };
}

async function copiesIn(
  root: string,
  store: 'recovery' | 'set-aside',
  foreign: boolean,
): Promise<KeptEntry[]> {
  const entries: KeptEntry[] = [];
  for (const copy of (await new RecordStore<CopyRecord>(store, root).list()).filter(isCopyRecord)) {
    const waiting = store === 'recovery';
    if (waiting && !(await isLeftBehind(copy))) continue;
    const entry = copyEntry(
      `${store}\n${root}\n${copy.key}`,
      copy,
      waiting ? 'waiting' : 'set_aside',
      foreign,
    );
    entries.push(foreign ? { ...entry, file: join(root, entry.file) } : entry);
  }
  return entries;
}

async function recordedBackups(root: string): Promise<KeptEntry[]> {
  const entries: KeptEntry[] = [];
  const records = (await new RecordStore('backup-records', root).list()).filter(isBackupRecord);
  for (const { key, time, file, content, reason } of records) {
    const backup = join(backupsFolder(), content);
    if ((await kindOf(backup)) !== 'file') continue;
    entries.push({
      id: `backup\n${key}`,
      group: 'backup',
      reason,
      file,
      time,
      foreign: isAbsolute(file),
      source: { backup },
    });
  }
  return entries;
}

/**
 * The first release did not record where a backup came from, and stored discarded recovery copies among the backups.
 */
async function unrecordedBackups(): Promise<KeptEntry[]> {
  const recorded = new Set((await everyBackupRecord()).map(({ content }) => join(backupsFolder(), content)));
  const found = await readdir(backupsFolder(), { recursive: true, withFileTypes: true }).catch(() => []);
  const entries: KeptEntry[] = [];
  for (const { parentPath, name } of found.filter((entry) => entry.isFile())) {
    const backup = join(parentPath, name);
    const isBackup = /^[0-9a-f]{12}$/.test(basename(parentPath)) && !/^\.|\.tmp-[0-9a-f]+$/.test(name);
    if (!isBackup || recorded.has(backup)) continue;
    const id = `unrecorded\n${basename(parentPath)}/${name}`;
    const copy = /^[0-9a-f]{16}\.json$/.test(name) && (await readJsonOrNull(backup));
    const time = (await stat(backup).catch(() => null))?.mtimeMs ?? 0;
    entries.push(
      isCopyRecord(copy)
        ? copyEntry(id, copy, 'set_aside', true)
        : { id, group: 'backup', reason: 'replaced', file: name, time, foreign: true, source: { backup } },
    );
  }
  return entries;
}

/** The project's entries, plus those that no existing project would show. Newest first. */
export async function keptEntries(root: string, trash: Trash): Promise<KeptEntry[]> {
  const deleted = (await trash.contents()).map(({ key, name, time, file, bytes }): KeptEntry => ({
    id: `deleted\n${key}`,
    group: 'deleted',
    reason: 'deleted',
    name,
    file,
    time,
    foreign: false,
    source: { deleted: key, bytes },
  }));
  const lost = (await lostRoots()).filter((other) => other !== root);
  const lists = await Promise.all([
    copiesIn(root, 'recovery', false),
    copiesIn(root, 'set-aside', false),
    recordedBackups(root),
    recordedBackups(NO_PROJECT),
    unrecordedBackups(),
    ...lost.map((other) => copiesIn(other, 'recovery', true)),
  ]);
  return [...deleted, ...lists.flat()].sort((a, b) => b.time - a.time);
}
