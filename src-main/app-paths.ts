import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

function findAppRoot(folder: string): string {
  if (existsSync(join(folder, 'content', 'props'))) return folder;
  if (dirname(folder) === folder)
    throw new Error("Topple's content folder is missing. Install Topple again.");
  return findAppRoot(dirname(folder));
}

/** The root of the checkout, the installed package or app.asar. It must be treated as read-only. */
export const APP_ROOT = findAppRoot(dirname(fileURLToPath(import.meta.url)));

export const CONTENT_FOLDER = join(APP_ROOT, 'content');
export const RENDERER_FOLDER = join(APP_ROOT, 'out', 'renderer');
export const MANUAL_FOLDER = join(APP_ROOT, 'out', 'manual');
export const PRELOAD_SCRIPT = join(APP_ROOT, 'out', 'preload', 'preload.cjs');
export const JOB_WORKER_SCRIPT = join(APP_ROOT, 'out', 'worker', 'job-worker.cjs');
export const PAINTER_SCRIPT = join(APP_ROOT, 'out', 'painter', 'painter.cjs');
export const WINDOW_ICON = join(APP_ROOT, 'out', 'icon.png');

export const DATA_SETTING = 'TOPPLE_DATA_DIR';

function systemDataFolder(): string {
  if (process.platform === 'win32') return process.env['APPDATA'] || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env['XDG_CONFIG_HOME'] || join(homedir(), '.config');
}

/** Electron's `userData`, which must be absolute. Both hosts use it, and so share recent projects and backups. */
export function dataFolder(): string {
  return resolve(process.env[DATA_SETTING] || join(systemDataFolder(), 'Topple'));
}
