import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { chosenElectron, installedElectron } from '../../build/electron-runtime.ts';

export const NO_ELECTRON = 'Electron is not installed. `npm start` downloads it, or set TOPPLE_ELECTRON.';

export function findElectron(): string | null {
  return chosenElectron() ?? installedElectron();
}

/** A virtual display has no GPU, and Chromium's sandbox refuses root and needs setting up on Ubuntu. */
export const SWITCHES = process.platform === 'linux' ? ['--no-sandbox', '--disable-gpu'] : [];

/** The environment of a user whose home is this folder, with Topple's data in `.topple` there. */
export function envOfUser(home: string, more: Record<string, string> = {}): Record<string, string> {
  // Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, and Playwright sets NODE_OPTIONS.
  const unwanted = /^(ELECTRON_RUN_AS_NODE|NODE_OPTIONS|NODE_EXTRA_CA_CERTS|XDG_\w+_HOME)$/;
  const kept = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined || unwanted.test(name) ? [] : [[name, value] as const],
  );
  return {
    ...Object.fromEntries(kept),
    HOME: home,
    USERPROFILE: home,
    TOPPLE_DATA_DIR: join(home, '.topple'),
    ...more,
  };
}

export interface Ended {
  /** Null if it was killed. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export function runProgram(
  program: string,
  args: string[],
  options: { env: Record<string, string>; cwd?: string },
): Promise<Ended> {
  return new Promise((resolve) => {
    const child = execFile(
      program,
      args,
      { ...options, timeout: 100_000, killSignal: 'SIGKILL' },
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}
