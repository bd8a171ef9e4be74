import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, textOf } from '../support/files.ts';
import type { Display } from './display.ts';
import { expect, test } from './fixtures.ts';

const USER = 'topple-install-test';
const PACKAGE = 'topple-editor';

// One worker runs these in turn, so that the installers are built once.
test.describe.configure({ mode: 'default', timeout: 600_000 });
test.skip(
  !process.env['TOPPLE_TEST_INSTALL'],
  'These add a user and install a deb, as root on Debian. Set TOPPLE_TEST_INSTALL to allow that.',
);

/** Throws with what the program printed, if it fails. */
function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync(program, args, { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });
}

const aptGet = (...args: string[]) =>
  run('apt-get', ['--yes', '--no-install-recommends', ...args], { DEBIAN_FRONTEND: 'noninteractive' });

/** Holds the installers and the user's home. */
let folder: string;

const installer = (ending: string) =>
  join(
    folder,
    'release',
    readdirSync(join(folder, 'release')).find((name) => name.endsWith(ending))!,
  );

/** With none of root's environment. */
function runAsUser(display: Display, ...command: string[]): string {
  const home = join(folder, 'home');
  const env = Object.entries({ ...display.env, HOME: home, PATH: '/usr/bin:/bin' }).map((pair) =>
    pair.join('='),
  );
  return run('runuser', [
    '--user',
    USER,
    '--',
    'env',
    '--ignore-environment',
    `--chdir=${home}`,
    ...env,
    ...command,
  ]);
}

/** Chromium's sandbox stays on, as it is for users. */
function expectSmokeTestToPass(display: Display, executable: string) {
  expect(runAsUser(display, executable, '--disable-gpu', '--smoke-test')).toContain('Smoke test passed');
}

test.beforeAll(() => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), 'topple-install-'));
  chmodSync(folder, 0o755);
  run('useradd', ['--create-home', '--home-dir', join(folder, 'home'), USER]);
  const output = `--config.directories.output=${join(folder, 'release')}`;
  // Debian's tools, in place of those that electron-builder would download.
  run(process.execPath, [join(ROOT, 'build/run.mjs'), 'dist', output, '--linux', 'deb', 'tar.gz'], {
    CUSTOM_FPM_PATH: join(import.meta.dirname, 'fpm-on-dpkg.mjs'),
    ELECTRON_BUILDER_7ZIP_PATH: '/usr/bin/7za',
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '1',
  });
});

test.afterAll(() => {
  rmSync(folder, { recursive: true, force: true });
  run('userdel', ['--force', USER]);
});

test('a user who is not root unpacks the tar.gz, and it passes the smoke test', ({ display }) => {
  runAsUser(display, 'tar', '--extract', '--strip-components=1', '--file', installer('.tar.gz'));
  expectSmokeTestToPass(display, `./${PACKAGE}`);
});

test('the deb installs, registers its file types, runs for that user, and is removed cleanly', ({
  display,
}) => {
  expect(existsSync('/opt/Topple'), 'Topple is already installed here').toBe(false);
  aptGet('install', installer('.deb'));
  try {
    expectSmokeTestToPass(display, PACKAGE);
    for (const type of ['scene', 'prop']) {
      expect(textOf('/usr/share/mime/globs2')).toContain(`application/x-topple-${type}:*.${type}`);
      expect(textOf('/usr/share/applications/mimeinfo.cache')).toContain(
        `application/x-topple-${type}=${PACKAGE}.desktop`,
      );
    }
    expect(run('desktop-file-validate', [`/usr/share/applications/${PACKAGE}.desktop`])).toBe('');
  } finally {
    aptGet('purge', PACKAGE);
  }
  expect([existsSync('/opt/Topple'), readdirSync('/usr/bin').includes(PACKAGE)]).toEqual([false, false]);
});
