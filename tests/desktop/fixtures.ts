import { _electron, test as base, expect } from '@playwright/test';
import { hasDisplay } from '../../build/electron-runtime.ts';
import { collectComplaints } from '../e2e/console-guard.ts';
import { removeScratch, ROOT, scratchFolder } from '../support/files.ts';
import { DesktopApp } from './desktop-app.ts';
import { envOfUser, findElectron, NO_ELECTRON, runProgram, SWITCHES, type Ended } from './electron.ts';
import { canStartDisplay, NO_DISPLAY, Display } from './display.ts';

interface Fixtures {
  /** The path of Electron's executable. */
  electron: string;
  /** The user's home folder, with Topple's data in `.topple`. */
  home: string;
  /** What `launch` starts Electron with. A test may change it first. */
  env: Record<string, string>;
  /** The system's keys, pointer and windows. A test that asks for it runs on Linux only. */
  display: Display;
  /** The console's errors and warnings. Any that is left at the end fails the test. */
  complaints: string[];
  /** Starts the built application with these arguments. */
  start: (...args: string[]) => Promise<DesktopApp>;
  /** The same, and waits for a level. */
  launch: (...args: string[]) => Promise<DesktopApp>;
  /** Runs Electron with these arguments and nothing attached to it, until it ends by itself. */
  runToEnd: (...args: string[]) => Promise<Ended>;
}

const EXIT_PATIENCE_MS = 15_000;

/* oxlint-disable no-empty-pattern -- Playwright reads what a fixture needs from this pattern. */
export const test = base.extend<Fixtures, { ownDisplay: Display | null }>({
  ownDisplay: [
    async ({}, provide) => {
      const display = canStartDisplay() ? await Display.start() : null;
      await provide(display);
      display?.stop();
    },
    { scope: 'worker' },
  ],

  display: async ({ ownDisplay }, provide) => {
    base.skip(ownDisplay === null, NO_DISPLAY);
    await provide(ownDisplay!);
  },

  electron: async ({ ownDisplay }, provide) => {
    const electron = findElectron();
    base.skip(electron === null, NO_ELECTRON);
    base.skip(ownDisplay === null && !hasDisplay(), NO_DISPLAY);
    await provide(electron!);
  },

  home: async ({}, provide) => {
    await provide(scratchFolder());
    removeScratch();
  },

  env: ({ home, ownDisplay }, provide) => provide(envOfUser(home, ownDisplay?.env)),

  complaints: async ({}, provide) => {
    const complaints: string[] = [];
    await provide(complaints);
    expect(complaints, 'Errors and warnings in the console').toEqual([]);
  },

  start: async ({ electron, env, complaints }, provide) => {
    const started: DesktopApp[] = [];
    await provide(async (...args) => {
      const app = await _electron.launch({
        executablePath: electron,
        args: [...SWITCHES, ROOT, ...args],
        env,
        colorScheme: null,
      });
      app.context().setDefaultTimeout(20_000);
      collectComplaints(app.context(), complaints);
      const editor = new DesktopApp(app, await app.firstWindow());
      started.push(editor);
      return editor;
    });
    for (const { app, child, exited } of started) {
      const hung = setTimeout(() => child.kill('SIGKILL'), EXIT_PATIENCE_MS);
      // Quitting would stop to ask about unsaved work. The call fails if the application has ended.
      await app.evaluate((main) => void setImmediate(() => main.app.exit())).catch(() => {});
      await exited;
      clearTimeout(hung);
    }
  },

  launch: ({ start }, provide) =>
    provide(async (...args) => {
      const editor = await start(...args);
      await editor.ready();
      return editor;
    }),

  runToEnd: ({ electron, env, home }, provide) =>
    provide((...args) => runProgram(electron, [...SWITCHES, ...args], { env, cwd: home })),
});

export { expect };
