// The one script that runs before anything is installed: it installs, then hands over to a task in TypeScript.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isInstalled, isSupportedNode } from './installation.mjs';

const root = new URL('..', import.meta.url);

/** @param {string} lockFile @returns {import('./installation.mjs').Packages} */
function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(new URL(lockFile, root), 'utf8')).packages;
  } catch {
    return {};
  }
}

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

if (!isSupportedNode(process.versions.node))
  stop(`Topple needs Node 22.12 or later, or Node 20 from 20.19 on; this is ${process.version}.`);

if (!isInstalled(packagesIn('package-lock.json'), packagesIn('node_modules/.package-lock.json'), process)) {
  console.log('Installing dependencies…');
  // No dependency needs its install script, and our own would build before the task does.
  const { status } = spawnSync(
    'npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      cwd: fileURLToPath(root),
      stdio: 'inherit',
      shell: true,
    },
  );
  if (status !== 0) stop('The dependencies could not be installed. Check the connection and try again.');
}

(await import('tsx/esm/api')).register();
await import(new URL(`build/tasks/${process.argv[2]}.ts`, root).href);
