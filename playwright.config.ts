import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_BROWSER_ARGS } from './build/find-browser.ts';

/** Chromium keeps only the last such list, so this repeats those of Playwright's that bear on these tests. */
const DISABLED_FEATURES = [
  // These two load a second's worth of pages into every window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These use the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // These change how pages load and close.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'PaintHolding',
  'RenderDocument',
];

const V8_FLAGS = [
  // Optimising the physics engine costs each page a second or two, which only a long search earns back.
  '--wasm-tiering-budget=2000000000',
  // The next test runs the same code, and no core is spare for collecting garbage.
  '--no-flush-bytecode',
  '--single-threaded-gc',
];

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env['CI']),
  // A test that passes only the second time is still reported, as flaky.
  retries: process.env['CI'] ? 1 : 0,
  reporter: 'list',
  use: {
    // One page serves a worker's tests in turn, reset between them, and keeps the editor's compiled code.
    reuseContext: true,
    viewport: { width: 1440, height: 900 },
    colorScheme: 'dark',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser() ?? undefined,
      args: [
        ...QUIET_BROWSER_ARGS,
        `--js-flags=${V8_FLAGS.join(' ')}`,
        `--disable-features=${DISABLED_FEATURES.join(',')}`,
      ],
    },
  },
});
