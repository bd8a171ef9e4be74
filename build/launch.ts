import { resolve } from 'node:path';
import { CLI } from './bundle.ts';
import { downloadElectron, hasDisplay, installedElectron } from './electron-runtime.ts';
import { ROOT } from './paths.ts';
import { runToEnd } from './process.ts';
import { stop } from './stop.ts';

/** An exit with an error this soon is a failure to start, such as a missing system library. */
const START_UP_MS = 5000;

const SMOKE_TEST = '--smoke-test';

/** Returns why Electron could not be used, or ends the process when its window closes. */
async function tryElectron(args: string[]): Promise<string> {
  if (!hasDisplay()) return 'There is no display';
  const electron = installedElectron() ?? downloadElectron();
  if (!electron) return "Electron's runtime could not be downloaded";
  const startedAt = performance.now();
  const code = await runToEnd(electron, [ROOT, ...args]);
  if (code === 0 || args.includes(SMOKE_TEST) || performance.now() - startedAt > START_UP_MS)
    process.exit(code ?? 1);
  return 'Electron could not start';
}

/** Starts the desktop application, or else the browser host. `--browser` and `topple edit`'s flags ask for that. */
export async function launch(args: string[]): Promise<never> {
  // npm runs scripts from the package's folder, but a path was typed somewhere else.
  process.chdir(resolve(process.env['INIT_CWD'] ?? '.'));
  if (args.includes(SMOKE_TEST)) stop(`${await tryElectron(args)}, so the smoke test cannot run.`);
  if (!args.some((arg) => /^--(browser|port|no-open)/.test(arg))) {
    console.log(`${await tryElectron(args)}, so Topple runs in your browser.`);
  }
  const editArgs = [...args.filter((arg) => arg !== '--browser'), ...(hasDisplay() ? [] : ['--no-open'])];
  process.exit((await runToEnd(process.execPath, [CLI, 'edit', ...editArgs])) ?? 1);
}
