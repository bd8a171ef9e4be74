import { stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFolder } from '../app-paths.ts';
import { systemCode } from '../failure.ts';
import { readJsonOrNull, removeFile, revisionOf, writeAtomically } from '../files/bytes.ts';

/**
 * In milliseconds. Process ids are reused, as after a restart, so a running editor also touches its file this often.
 */
const HEARTBEAT = 5000;
const SILENT_FOR = 3 * HEARTBEAT;

export const presenceFolder = (): string => join(dataFolder(), 'editors');

const fileOf = (editor: string): string => join(presenceFolder(), `${revisionOf(editor).slice(0, 16)}.json`);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}

/** True for an editor that is open, in this process or another. Its recovery copies are not offered to others. */
export async function isPresent(editor: string): Promise<boolean> {
  const [pid, stats] = await Promise.all([
    readJsonOrNull(fileOf(editor)),
    stat(fileOf(editor)).catch(() => null),
  ]);
  if (typeof pid !== 'number' || pid <= 0 || !stats) return false;
  return Date.now() - stats.mtimeMs < SILENT_FOR && isRunning(pid);
}

/** Tells other launches, through the data folder, which editors of this one are open. */
export class Presence {
  private readonly present = new Map<string, { path: string; heartbeat: NodeJS.Timeout }>();

  async arrive(editor: string): Promise<void> {
    if (this.present.has(editor)) return;
    const path = fileOf(editor);
    const touch = (): void => void utimes(path, new Date(), new Date()).catch(() => {});
    this.present.set(editor, { path, heartbeat: setInterval(touch, HEARTBEAT).unref() });
    // Without the file the editor's copies are offered too soon, which loses nothing.
    await writeAtomically(path, String(process.pid)).catch(() => {});
  }

  async leave(editor: string): Promise<void> {
    const { path, heartbeat } = this.present.get(editor) ?? {};
    this.present.delete(editor);
    clearInterval(heartbeat);
    if (path) await removeFile(path).catch(() => {});
  }

  async leaveAll(): Promise<void> {
    for (const editor of this.present.keys()) await this.leave(editor);
  }
}
