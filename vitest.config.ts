import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // Generous, because no test is about speed and a build machine may be busy.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
