// The one script that runs before anything is installed: it installs, then hands over to a task in TypeScript.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @param {string} lockFile @returns {Packages} */
function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(new URL(lockFile, root), 'utf8')).packages;
  } catch {
    return {};
  }
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`Topple needs Node 20.19 or later; this is ${process.version}.`);

if (!isInstalled()) {
  console.log('Installing dependencies…');
  // No dependency needs its install script, and our own would build before the task does.
  const { status } = spawnSync(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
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
