import { buildIfStale } from '../bundle.ts';
import { downloadElectron, installedElectron } from '../electron-runtime.ts';
import { fromRoot, ROOT } from '../paths.ts';
import { runToEnd } from '../process.ts';
import { stop } from '../stop.ts';

// electron-builder needs the same download, and without it would fail late, with pages of stack.
if (!(installedElectron() ?? downloadElectron()))
  stop("Electron's runtime could not be downloaded, so no installer can be built. Check the connection.");

await buildIfStale();
process.chdir(ROOT);
const builder = fromRoot('node_modules/electron-builder/cli.js');
const args = ['--config', 'electron.config.ts', '--publish', 'never', ...process.argv.slice(3)];
process.exit((await runToEnd(process.execPath, [builder, ...args])) ?? 1);
