import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const FILES = readdirSync('tests/unit', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `tests/unit/${name.replaceAll('\\', '/')}`);

const filesWith = (pattern: RegExp): string[] =>
  FILES.filter((file) => pattern.test(readFileSync(file, 'utf8')));

/** These mock modules or start an editor of their own, so each needs a process to itself. */
const ISOLATED = filesWith(/vi\.(mock|doMock|resetModules)\(|headless-editor|startEditor\(/);

const EDITOR = filesWith(/src-renderer\/(editor|features|objects)\/|\/(workbench|live-editor)\.ts/);

export default defineConfig({
  test: {
    setupFiles: ['tests/support/browser-globals.ts', 'tests/support/setup.ts'],
    // The default leaves one core idle, which is half of a small build machine.
    maxWorkers: availableParallelism(),
    // Most files that have a process of their own end before optimising the physics engine would pay.
    execArgv: ['--wasm-tiering-budget=1000000000'],
    // Generous, because no test is about speed and a build machine may be busy.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    tags: [{ name: 'slow', description: 'Run by `npm run test:slow`, not by `npm test`.', timeout: 900_000 }],
    projects: [
      // Sharing a process spares each file from loading the editor and warming up the physics engine again.
      {
        extends: true,
        test: { name: 'core', include: FILES, exclude: [...EDITOR, ...ISOLATED], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'editor',
          include: EDITOR,
          exclude: ISOLATED,
          isolate: false,
          setupFiles: ['tests/support/editor-setup.ts'],
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
