import { dirname, resolve } from 'node:path';
import { buildIfStale } from '../bundle.ts';
import { chosenElectron, ensureElectron } from '../electron-runtime.ts';
import { fromRoot, ROOT } from '../paths.ts';
import { runToEnd } from '../process.ts';
import { stop } from '../stop.ts';

// electron-builder needs the same download, and without it would fail late, with pages of stack.
await ensureElectron().catch((error: Error) => stop(`${error.message}\nNo installer can be built.`));
const chosen = chosenElectron();
// On macOS the executable is in Electron.app/Contents/MacOS.
const electronDist = chosen && resolve(dirname(chosen), process.platform === 'darwin' ? '../../..' : '.');

await buildIfStale();
process.chdir(ROOT);
const builder = fromRoot('node_modules/electron-builder/cli.js');
const args = ['--config', 'electron.config.ts', '--publish', 'never', ...process.argv.slice(3)];
if (electronDist) args.push(`--config.electronDist=${electronDist}`);
process.exit((await runToEnd(process.execPath, [builder, ...args])) ?? 1);
