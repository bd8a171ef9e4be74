import { buildAll } from '../bundle.ts';
import { BROWSER_SETTING, ensureBrowser } from '../find-browser.ts';
import { mustRun, runWhenIdle } from '../process.ts';

process.env[BROWSER_SETTING] = ensureBrowser();
// Formatting, lint and type checks run at low priority alongside the tests.
const linting = runWhenIdle('lint');
await buildAll();
mustRun('vitest run --tags-filter=!slow');
mustRun('playwright test --grep-invert @slow');
if (!(await linting)) {
  console.error('\nThe tests passed, but formatting, lint or types did not. `npm run lint` shows why.');
  process.exitCode = 1;
}
