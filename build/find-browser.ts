import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fromRoot } from './paths.ts';

export const BROWSER_SETTING = 'TOPPLE_BROWSER';

/** The headless shell comes first, because it runs the tests on an eighth less processor time. */
const ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const ON_MACOS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const ON_WINDOWS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const path = env['PATH']?.split(delimiter) ?? [];
  const programFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => env[name] ?? [],
  );
  return [
    ...ON_PATH.flatMap((name) => path.map((folder) => join(folder, name))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((name) => programFolders.map((folder) => join(folder, name))),
    chromium.executablePath(),
  ];
}

export function findBrowser(env = process.env): string | null {
  const chosen = env[BROWSER_SETTING];
  if (chosen && !existsSync(chosen))
    throw new Error(`${BROWSER_SETTING} is ${chosen}, but there is no such file.`);
  return chosen || (usualPlaces(env).find((path) => existsSync(path)) ?? null);
}

function succeeds(program: string, ...args: string[]): boolean {
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

function installFromDebian(): boolean {
  if (!existsSync('/etc/debian_version')) return false;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const apt = (...args: string[]): boolean =>
    succeeds('env', ...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  // Ignore a failed update: one unreachable source fails it, though the package may still be available.
  apt('update');
  return apt('install', '--yes', '--no-install-recommends', 'chromium-headless-shell');
}

export function ensureBrowser(): string {
  const found = findBrowser();
  if (found) return found;
  console.log(
    `No Chromium, Chrome or Edge was found, so Chromium will be installed. Set ${BROWSER_SETTING} to use another.`,
  );
  if (!installFromDebian() || !findBrowser()) {
    succeeds(process.execPath, fromRoot('node_modules/@playwright/test/cli.js'), 'install', 'chromium');
  }
  const installed = findBrowser();
  if (!installed)
    throw new Error(
      `Chromium could not be installed. Install a browser and set ${BROWSER_SETTING} to its path.`,
    );
  return installed;
}

/** Keeps the browser from calling its maker's servers during a test. */
export const QUIET_BROWSER_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
