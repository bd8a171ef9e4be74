import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { put, ROOT, scratchFolder } from '../support/files.ts';

/** The commit of Topple 0.1, beside which a benchmark can run today's code. */
export const RELEASE = 'ebf9c87';

let folder: string | undefined;

function unpack(): string {
  const zip = execFileSync('git', ['archive', '--format=zip', RELEASE, 'package.json', 'src-shared'], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  const root = scratchFolder();
  for (const [name, bytes] of Object.entries(unzipSync(zip)))
    if (!name.endsWith('/')) put(join(root, name), bytes);
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}

/** A module of `src-shared` as it was released. It needs the repository's history. */
export function importReleased<Module>(path: string): Promise<Module> {
  folder ??= unpack();
  return import(pathToFileURL(join(folder, 'src-shared', path)).href);
}
