import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from './paths.ts';

const PACKAGE = fromRoot('node_modules/electron');
const STALL_MS = 60_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env['DISPLAY'] || process.env['WAYLAND_DISPLAY']);
}

/** The executable that `TOPPLE_ELECTRON` names, in place of the download. */
export function chosenElectron(): string | null {
  const chosen = process.env['TOPPLE_ELECTRON'];
  if (chosen && !existsSync(chosen))
    throw new Error(`TOPPLE_ELECTRON is ${chosen}, but there is no such file.`);
  return chosen || null;
}

/** Looks for the files themselves: importing the `electron` package would start the download. */
export function installedElectron(electronPackage = PACKAGE): string | null {
  const pathFile = join(electronPackage, 'path.txt');
  const executable = existsSync(pathFile) && join(electronPackage, 'dist', readFileSync(pathFile, 'utf8'));
  return executable && existsSync(executable) ? executable : null;
}

/** A terminal gets one line that is rewritten, and a log gets a line for every 10 MB. */
function progressPrinter(): (received: number, total: number | null) => void {
  const { isTTY } = process.stdout;
  let shown = -1;
  return (received, total) => {
    const step = Math.floor(received / (isTTY ? 1e5 : 1e7));
    if (step === shown && received !== total) return;
    shown = step;
    const line = `  ${(received / 1e6).toFixed(1)}${total ? ` of ${(total / 1e6).toFixed(1)}` : ''} MB`;
    process.stdout.write(line + (isTTY && received !== total ? '\r' : '\n'));
  };
}

/**
 * Electron's installer shows no progress for 30 s, hides why a request failed and ignores proxies by default. So the
 * archive is put into its cache first, and the installer only unpacks it.
 */
export async function downloadElectron(electronPackage = PACKAGE): Promise<string> {
  // Loaded here, so that a start with nothing to download does not wait for them.
  const [{ downloadArtifact }, { download }] = await Promise.all([
    import('@electron/get'),
    import('./download.ts'),
  ]);
  const jsonOf = (name: string): unknown => JSON.parse(readFileSync(join(electronPackage, name), 'utf8'));
  const { version } = jsonOf('package.json') as { version: string };
  // An Intel build of Node on Apple silicon still gets the native Electron.
  const isAppleSilicon = process.platform === 'darwin' && cpus()[0]?.model.includes('Apple');
  const arch = process.env['npm_config_arch'] || (isAppleSilicon ? 'arm64' : process.arch);
  console.log(`Downloading Electron ${version}…`);
  try {
    await downloadArtifact({
      version,
      arch,
      platform: process.platform,
      artifactName: 'electron',
      cacheRoot: process.env['electron_config_cache'],
      checksums: jsonOf('checksums.json') as Record<string, string>,
      downloader: {
        download: (url, file) => download(url, file, { onProgress: progressPrinter(), stallMs: STALL_MS }),
      },
    });
  } catch (error) {
    throw new Error(
      `Electron could not be downloaded (${(error as Error).message}).\n` +
        'Behind a proxy, set HTTPS_PROXY. ELECTRON_MIRROR names another server.',
      { cause: error },
    );
  }
  const { stderr } = spawnSync(process.execPath, [join(electronPackage, 'install.js')], {
    env: { ...process.env, npm_config_arch: arch },
    encoding: 'utf8',
  });
  const executable = installedElectron(electronPackage);
  if (!executable) throw new Error(`Electron could not be unpacked:\n${stderr}`);
  return executable;
}

/** The path of an executable, downloaded if need be. Throws an error that tells the user why there is none. */
export async function ensureElectron(): Promise<string> {
  return chosenElectron() ?? installedElectron() ?? (await downloadElectron());
}
