import { zipSync } from 'fflate';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../../build/download.ts';
import { downloadElectron, installedElectron } from '../../../build/electron-runtime.ts';
import { freePort } from '../../../build/free-port.ts';
import { revisionOf } from '../../../src-main/files/bytes.ts';
import { put, ROOT, scratchFolder, textOf } from '../../support/files.ts';

const STALL_MS = 60_000;

// Whatever this machine's settings, every request stays among the test's own servers.
beforeEach(() => {
  for (const name of Object.keys(process.env).filter((key) => /proxy|electron|^npm_config_arch$/i.test(key)))
    vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function serve(answer?: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://127.0.0.1:${port}/` };
}

async function downloadText(url: string, onProgress = (_received: number, _total: number | null) => {}) {
  const file = join(scratchFolder(), 'file');
  await download(url, file, { onProgress, stallMs: STALL_MS });
  return textOf(file);
}

const useFakeClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

test('a download that keeps moving may take any time, and reports its progress', async () => {
  let sendMore = () => {};
  const { url } = await serve((_request, response) => {
    sendMore = () => void response.write('x');
    response.writeHead(200, { 'content-length': 4 }).write('x');
  });
  const progress: string[] = [];
  useFakeClock();
  const text = await downloadText(url, (received, total) => {
    progress.push(`${received}/${total}`);
    if (received === total) return;
    vi.advanceTimersByTime(STALL_MS - 1);
    sendMore();
  });
  expect([text, progress]).toEqual(['xxxx', ['1/4', '2/4', '3/4', '4/4']]);
});

test('it gives up on a stall, before the answer or in the middle of it', async () => {
  const stall = () => void vi.advanceTimersByTime(STALL_MS);
  const [silent, halting] = [await serve(stall), await serve((_request, response) => response.write('x'))];
  useFakeClock();
  await expect(downloadText(silent.url)).rejects.toThrow('nothing arrived for 60 s');
  await expect(downloadText(halting.url, stall)).rejects.toThrow('nothing arrived for 60 s');
});

test('a failure names the host and the real cause', async () => {
  const missing = await serve((_request, response) => response.writeHead(404).end());
  await expect(downloadText(missing.url)).rejects.toThrow(
    `127.0.0.1:${missing.port}: the server answered 404 Not Found`,
  );
  const cut = await serve((_request, response) =>
    response.writeHead(200, { 'content-length': 9 }).write('x', () => response.destroy()),
  );
  await expect(downloadText(cut.url)).rejects.toThrow(/other side closed|ECONNRESET/);
  await expect(downloadText(`http://127.0.0.1:${await freePort()}/`)).rejects.toThrow('ECONNREFUSED');
});

test.each([
  ['HTTP_PROXY', 'NO_PROXY'],
  ['npm_config_proxy', 'npm_config_noproxy'],
])('it goes through the proxy in %s, except to the hosts in %s', async (setting, exceptions) => {
  const [origin, proxy] = [await serve((_request, response) => response.end('file')), await serve()];
  const tunnels: (string | undefined)[] = [];
  proxy.server.on('connect', (request, client) => {
    tunnels.push(request.url);
    const upstream = connect(origin.port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(client);
  });
  vi.stubEnv(setting, proxy.url);
  expect(await downloadText(origin.url)).toBe('file');
  vi.stubEnv(exceptions, '127.0.0.1');
  expect(await downloadText(origin.url)).toBe('file');
  expect(tunnels).toEqual([`127.0.0.1:${origin.port}`]);
});

test.each(['HTTPS_PROXY', 'npm_config_https_proxy'])('an https address uses %s', async (setting) => {
  const [origin, proxy] = [await serve(), await serve()];
  proxy.server.on('connect', (_request, client) => client.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  vi.stubEnv(setting, proxy.url);
  await expect(downloadText(origin.url.replace('http', 'https'))).rejects.toThrow('Proxy response (403)');
});

test("Electron's own installer unpacks what was downloaded, unless it is damaged", async () => {
  const executables = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron'];
  const program = new TextEncoder().encode('program');
  const zip = zipSync(Object.fromEntries(executables.map((name) => [name, program])));
  const answers = [zip.slice(1), zip];
  const mirror = await serve((_request, response) => response.end(answers.shift()));

  const electron = scratchFolder();
  cpSync(join(ROOT, 'node_modules/electron/install.js'), join(electron, 'install.js'));
  symlinkSync(join(ROOT, 'node_modules'), join(electron, 'node_modules'), 'junction');
  put(join(electron, 'package.json'), '{"version": "45.0.0"}');
  const checksums = { [`electron-v45.0.0-${process.platform}-x64.zip`]: revisionOf(zip) };
  put(join(electron, 'checksums.json'), JSON.stringify(checksums));
  vi.stubEnv('npm_config_arch', 'x64');
  vi.stubEnv('ELECTRON_MIRROR', mirror.url);
  vi.stubEnv('electron_config_cache', scratchFolder());
  vi.spyOn(console, 'log').mockReturnValue();
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);

  await expect(downloadElectron(electron)).rejects.toThrow(/could not be downloaded \(.*checksum/);
  expect(installedElectron(electron)).toBeNull();
  expect(textOf(await downloadElectron(electron))).toBe('program');
  expect(printed).toHaveBeenCalledWith('  0.0 of 0.0 MB\n');
});
