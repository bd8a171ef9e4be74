import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './paths.ts';

const PACKAGE = fromRoot('node_modules/electron');
const DOWNLOAD_PATIENCE_MS = 120_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env['DISPLAY'] || process.env['WAYLAND_DISPLAY']);
}

/** Looks for the files themselves: importing the `electron` package would start the download. */
export function installedElectron(): string | null {
  const pathFile = join(PACKAGE, 'path.txt');
  const executable = existsSync(pathFile) ? join(PACKAGE, 'dist', readFileSync(pathFile, 'utf8')) : null;
  return executable && existsSync(executable) ? executable : null;
}

export function downloadElectron(): string | null {
  console.log('Downloading Electron…');
  spawnSync(process.execPath, [join(PACKAGE, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_PATIENCE_MS,
  });
  return installedElectron();
}
