import { spawnSync } from 'node:child_process';
import { realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const NO_SANDBOX = '--no-sandbox';

/** Set-user-id, and executable by anyone. */
const HELPER_MODE = 0o4001;

const WITHOUT = `To run without the sandbox instead: npm start -- ${NO_SANDBOX}`;

/** Ubuntu 24.04 lets any program make a user namespace but not use it, so the test also maps a user into one. */
function lacksUserNamespaces(): boolean {
  // With no `unshare` there is no status, and Electron is left to find out.
  return Boolean(spawnSync('unshare', ['--user', '--map-root-user', 'true'], { stdio: 'ignore' }).status);
}

/**
 * On Linux, Chromium's sandbox needs user namespaces or else a helper that runs as root, and Electron aborts with
 * neither (electron/electron#42510). Returns the cause and the remedy, or null if it can start.
 */
export function sandboxFault(electron: string, isRoot = process.getuid?.() === 0): string | null {
  if (process.platform !== 'linux') return null;
  if (isRoot) return `Electron's sandbox does not run as root. Start Topple as another user.\n${WITHOUT}`;
  const helper = join(dirname(realpathSync(electron)), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if ((stats?.uid === 0 && (stats.mode & HELPER_MODE) === HELPER_MODE) || !lacksUserNamespaces()) return null;
  const quoted = `'${helper.replaceAll("'", String.raw`'\''`)}'`;
  return [
    "This system restricts user namespaces, as Ubuntu 24.04 and later do, so Electron's sandbox needs its helper",
    'to belong to root. Run these two commands, then start Topple again:',
    '',
    `  sudo chown root:root ${quoted}`,
    `  sudo chmod 4755 ${quoted}`,
    '',
    WITHOUT,
  ].join('\n');
}
