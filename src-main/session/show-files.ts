import { access } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../../src-shared/model/problem.ts';
import { explained, refused } from '../failure.ts';
import type { Host } from './host.ts';

async function openWith({ shell }: Host, path: string): Promise<void> {
  if (shell) return shell.openFile(path);
  const { default: open } = await import('open');
  await open(path).catch((error: unknown) => {
    throw refused(`No program could be started to open ${path}: ${messageOf(error)}.`);
  });
}

/**
 * Selects a file or folder in the system's file manager. The browser host can only open the parent folder. Linux does
 * the same, because there Electron opens one folder too high if the desktop has no file manager service.
 */
export async function showInFolder(host: Host, path: string): Promise<null> {
  await explained('show', path, async () => {
    await access(path);
    if (host.shell && process.platform !== 'linux') host.shell.showInFolder(path);
    else await openWith(host, dirname(path));
  });
  return null;
}

/** Opens a file in the program that the system has for it. */
export async function openFile(host: Host, path: string): Promise<null> {
  await explained('open', path, async () => {
    await access(path);
    await openWith(host, path);
  });
  return null;
}
