import { buildIfStale } from '../bundle.ts';
import { BROWSER_SETTING, ensureBrowser } from '../find-browser.ts';
import { mustRun } from '../process.ts';

process.env[BROWSER_SETTING] = ensureBrowser();
await buildIfStale();
mustRun('vitest run --tags-filter=slow');
mustRun('playwright test --grep @slow');
mustRun('playwright test --config tests/desktop');
