import { buildIfStale } from '../bundle.ts';
import { fromRoot } from '../paths.ts';
import { runToEnd } from '../process.ts';

await buildIfStale();
const playwright = fromRoot('node_modules/@playwright/test/cli.js');
const args = ['test', '--config', fromRoot('tests/desktop'), ...process.argv.slice(3)];
process.exit((await runToEnd(process.execPath, [playwright, ...args])) ?? 1);
