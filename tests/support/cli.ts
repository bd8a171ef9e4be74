import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './files.ts';

export const BIN = join(ROOT, 'out/main/topple.js');

/** Node reads extra certificates as it starts, which takes longer than the rest, and Topple makes no use of them. */
export const NO_CERTIFICATES = { NODE_EXTRA_CA_CERTS: undefined };

/** Runs the built command. */
export function topple(args: string[], env: NodeJS.ProcessEnv = {}, bin = BIN) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, ...NO_CERTIFICATES, ...env },
  });
  return { status, stdout, stderr };
}

export function toppleJson(...args: string[]) {
  const { status, stdout, stderr } = topple([...args, '--json']);
  return { status, stderr, json: JSON.parse(stdout) };
}

/** The environment of a user with this home folder, which also holds Topple's data. */
export const homeSettings = (home: string) => ({
  HOME: home,
  USERPROFILE: home,
  TOPPLE_DATA_DIR: join(home, '.topple'),
});

/** Starts `topple edit` with a home folder of its own. */
export async function serveEditor(home: string, ...args: string[]) {
  const env = { ...process.env, ...NO_CERTIFICATES, ...homeSettings(home) };
  const child = spawn(process.execPath, [BIN, 'edit', ...args, '--no-open'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error('topple edit ended before it printed an address'))),
  ]);
  return {
    address: address as string,
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
