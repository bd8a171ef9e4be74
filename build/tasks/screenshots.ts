import { buildIfStale } from '../bundle.ts';
import { BROWSER_SETTING, ensureBrowser } from '../find-browser.ts';
import { mustRun } from '../process.ts';

process.env[BROWSER_SETTING] = ensureBrowser();
await buildIfStale();
mustRun('tsx tests/support/screenshots.ts');
mustRun('tsx tests/support/dialog-screenshots.ts');
