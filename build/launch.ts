import { resolve } from 'node:path';
import { CLI } from './bundle.ts';
import { ensureElectron, hasDisplay } from './electron-runtime.ts';
import { ROOT } from './paths.ts';
import { runToEnd } from './process.ts';
import { NO_SANDBOX, sandboxFault } from './sandbox.ts';
import { stop } from './stop.ts';

/** An exit with an error this soon is a failure to start, such as a missing system library. */
const START_UP_MS = 5000;

const SMOKE_TEST = '--smoke-test';

/** Flags that `topple edit` would refuse. */
const NOT_FOR_EDIT = new Set(['--browser', '--disable-gpu', NO_SANDBOX]);

/** Ends the process when Electron's window closes, or throws an error that says why it could not be used. */
export async function runElectron(args: string[]): Promise<never> {
  if (!hasDisplay()) throw new Error('There is no display.');
  const electron = await ensureElectron();
  const isSandboxed = !args.includes(NO_SANDBOX) && !process.env['ELECTRON_DISABLE_SANDBOX'];
  const fault = isSandboxed && sandboxFault(electron);
  if (fault) throw new Error(fault);
  // Editors built on Electron pass this to their tasks, and with it no window would open.
  delete process.env['ELECTRON_RUN_AS_NODE'];
  const startedAt = performance.now();
  const code = await runToEnd(electron, [ROOT, ...args]).catch((error: Error) => {
    throw new Error(`Electron could not be started (${error.message}).`, { cause: error });
  });
  if (code === 0 || args.includes(SMOKE_TEST) || performance.now() - startedAt > START_UP_MS)
    process.exit(code ?? 1);
  throw new Error(`Electron ${code === null ? 'crashed' : `ended with code ${code}`} as it started.`);
}

/** Starts the desktop application, or else the browser host. `--browser` and `topple edit`'s flags ask for that. */
export async function launch(args: string[]): Promise<never> {
  // npm runs scripts from the package's folder, but a path was typed somewhere else.
  process.chdir(resolve(process.env['INIT_CWD'] ?? '.'));
  const isSmokeTest = args.includes(SMOKE_TEST);
  if (isSmokeTest || !args.some((arg) => /^--(browser|port|no-open)/.test(arg))) {
    const reason = await runElectron(args).catch((error: Error) => error.message);
    if (isSmokeTest) stop(`${reason}\nThe smoke test cannot run.`);
    console.log(`${reason}\nTopple runs in your browser instead.`);
  }
  const editArgs = [...args.filter((arg) => !NOT_FOR_EDIT.has(arg)), ...(hasDisplay() ? [] : ['--no-open'])];
  process.exit((await runToEnd(process.execPath, [CLI, 'edit', ...editArgs])) ?? 1);
}
