import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These mock modules or use the editor's stores, so each file needs modules of its own. */
const STATEFUL = [
  'tests/unit/editor/*.test.ts',
  'tests/unit/history/*.test.ts',
  'tests/unit/feel/{session,drafts}.test.ts',
  'tests/unit/main/{macos,safety,windows-files}.test.ts',
  'tests/unit/props/editing.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['tests/support/navigator.ts', 'tests/support/setup.ts'],
    // The default leaves one core idle, which is half of a small build machine.
    maxWorkers: availableParallelism(),
    // Most files that have a process of their own end before optimising the physics engine would pay.
    execArgv: ['--wasm-tiering-budget=1000000000'],
    // Generous, because no test is about speed and a build machine may be busy.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    tags: [{ name: 'slow', description: 'Run by `npm run test:slow`, not by `npm test`.', timeout: 900_000 }],
    projects: [
      // Sharing a process spares each file from loading and warming up the physics engine again.
      {
        extends: true,
        test: { name: 'core', include: ['tests/unit/**/*.test.ts'], exclude: STATEFUL, isolate: false },
      },
      { extends: true, test: { name: 'editor', include: STATEFUL } },
    ],
  },
});
