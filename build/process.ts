import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { delimiter } from 'node:path';
import { fromRoot, ROOT } from './paths.ts';

/** Runs a command line with the project's tools on the path, and ends this process if it fails. */
export function mustRun(commandLine: string): void {
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const env = {
    ...process.env,
    [pathKey]: `${fromRoot('node_modules/.bin')}${delimiter}${process.env[pathKey]}`,
  };
  console.log(`\n> ${commandLine}`);
  const { status } = spawnSync(commandLine, { cwd: ROOT, stdio: 'inherit', shell: true, env });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a program in the foreground, forwarding stop signals, and returns its exit code. Throws if it cannot start. */
export async function runToEnd(program: string, args: string[]): Promise<number | null> {
  const child = spawn(program, args, { stdio: 'inherit' });
  const stop = (): never => {
    child.kill();
    process.exit(0);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    const [code] = (await once(child, 'exit')) as [number | null];
    return code;
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}

/** Runs one of the project's tasks at low priority. Resolves to whether it passed. */
export async function runWhenIdle(task: string): Promise<boolean> {
  const child = spawn(process.execPath, [fromRoot('build/run.mjs'), task], { stdio: 'inherit' });
  setPriority(child.pid!, constants.priority.PRIORITY_LOW);
  process.on('exit', () => child.kill());
  const [code] = (await once(child, 'exit')) as [number | null];
  return code === 0;
}
