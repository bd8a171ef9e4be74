import { buildIfStale } from '../bundle.ts';
import { BROWSER_SETTING, ensureBrowser } from '../find-browser.ts';
import { mustRun } from '../process.ts';

process.env[BROWSER_SETTING] = ensureBrowser();
await buildIfStale();
mustRun(['tsx tests/screenshots/index.ts', ...process.argv.slice(3)].join(' '));
