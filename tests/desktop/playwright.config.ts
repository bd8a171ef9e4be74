import { defineConfig } from '@playwright/test';

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  // Only on Linux does each worker have a screen, a keyboard and a clipboard of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  forbidOnly: Boolean(process.env['CI']),
  // A test that passes only the second time is still reported, as flaky.
  retries: process.env['CI'] ? 1 : 0,
  reporter: process.env['TOPPLE_FORBID_SKIPS'] ? [['list'], ['./forbid-skips.ts']] : 'list',
  outputDir: '../../test-results/desktop',
});
