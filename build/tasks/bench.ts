import { buildIfStale } from '../bundle.ts';
import { BROWSER_SETTING, ensureBrowser } from '../find-browser.ts';
import { mustRun } from '../process.ts';

process.env[BROWSER_SETTING] = ensureBrowser();
await buildIfStale();
mustRun(['node --expose-gc --import tsx tests/bench/index.ts', ...process.argv.slice(3)].join(' '));
