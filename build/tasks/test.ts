import { buildAll } from '../bundle.ts';
import { checkSource } from '../check.ts';
import { BROWSER_SETTING, ensureBrowser } from '../find-browser.ts';
import { mustRun } from '../process.ts';

process.env[BROWSER_SETTING] = ensureBrowser();
checkSource();
await buildAll();
mustRun('vitest run');
mustRun('playwright test');
