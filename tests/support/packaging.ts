import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import config from '../../electron.config.ts';
import { put, ROOT, scratchFolder } from './files.ts';

/** `npm test` leaves settings that would point another npm at this checkout, or silence its errors. */
export function outsideNpm(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_(local_prefix|loglevel))|INIT_CWD)/i.test(name),
    ),
  );
}

/** Through the shell, since on Windows npm and every bin is a .cmd file. Returns stdout. */
export function mustSucceed(cwd: string, program: string, ...args: string[]): string {
  const line = [program, ...args].map((word) => (word === 'npm' ? word : `"${word}"`)).join(' ');
  const env = outsideNpm();
  // Only npm needs these, and reading them is most of what it costs to start Node.
  if (program !== 'npm') delete env['NODE_EXTRA_CA_CERTS'];
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${line} ended with ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

/** What a clone would hold, with the changes that are not committed yet. */
export function copyOfSources(): string {
  const copy = join(scratchFolder(), 'topple');
  const sources = mustSucceed(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of sources.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

export function npmPack(): {
  tarball: string;
  size: number;
  unpackedSize: number;
  files: { path: string }[];
} {
  const folder = scratchFolder();
  const printed = mustSucceed(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder);
  // The `prepare` script may have printed before it.
  const [packed] = JSON.parse(printed.slice(printed.search(/^\[/m)));
  return { ...packed, tarball: join(folder, packed.filename) };
}

/** How @electron/fuses finds the fuses in an executable. A version, a count and a digit for each fuse follow it. */
export const FUSE_MARKER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';

/** Runs electron-builder for Linux with the real configuration, on the Electron in this folder. */
export async function packDesktopApp(electronDist: string, output: string) {
  const { build, Platform } = await import('electron-builder');
  await build({
    projectDir: ROOT,
    targets: Platform.LINUX.createTarget('dir'),
    publish: 'never',
    config: { ...config, electronDist, directories: { ...config.directories, output } },
  });
  const folder = join(
    output,
    readdirSync(output).find((name) => name.endsWith('-unpacked'))!,
  );
  return { folder, asar: join(folder, 'resources/app.asar'), executable: join(folder, 'topple-editor') };
}

/** A game's folder outside the checkout, with Topple as its one dependency. */
export function installInGame(from: string, ...flags: string[]) {
  const game = join(scratchFolder(), 'my gäme');
  put(join(game, 'package.json'), '{"private": true, "type": "module"}');
  mustSucceed(game, 'npm', 'install', '--no-audit', '--no-fund', ...flags, from);
  return { game, installed: join(game, 'node_modules/topple-editor') };
}
