import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startBrowserHost, type BrowserHost } from '../../../src-main/browser/server.ts';
import { putProject } from '../../support/files.ts';

let host: BrowserHost;
let address: URL;

beforeEach(async () => {
  host = await startBrowserHost({ root: putProject({}), file: null }, 0);
  address = new URL(host.address);
});
afterEach(() => host.close());

function send(method: string, path: string, headers: Record<string, string> = {}, body = '[]') {
  return new Promise<{ status?: number; policy: unknown; body: string }>((resolve, reject) => {
    request({ host: address.hostname, port: address.port, method, path, headers }, (response) => {
      void text(response).then((answer) =>
        resolve({
          status: response.statusCode,
          policy: response.headers['content-security-policy'],
          body: answer,
        }),
      );
    })
      .on('error', reject)
      .end(method === 'POST' ? body : undefined);
  });
}

const token = () => ({ authorization: `Bearer ${address.hash.replace('#token=', '')}` });

test('it listens on loopback and serves the page under a content security policy', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  expect(await send('GET', '/')).toMatchObject({
    status: 200,
    policy: expect.stringContaining("script-src 'self' 'wasm-unsafe-eval'"),
  });
});

test('the API needs the token, its own Host and its own Origin', async () => {
  const ask = async (headers: Record<string, string>) =>
    (await send('POST', '/api/startingProject', headers)).status;
  expect(await ask({ ...token(), origin: address.origin })).toBe(200);
  expect([await ask({}), await ask({ authorization: 'Bearer wrong' })]).toEqual([401, 401]);
  expect([
    await ask({ ...token(), origin: 'http://other.invalid' }),
    await ask({ ...token(), host: 'other.invalid' }),
  ]).toEqual([403, 403]);
});

test('no file outside the page is served, and a garbled request does not stop it', async () => {
  for (const path of ['/../main/topple.js', '/..%2fmain%2ftopple.js', '/%', '/%00'])
    expect((await send('GET', path)).status).toBe(404);
  expect((await send('POST', '/api/places', token(), '{')).status).toBe(400);
  expect(JSON.parse((await send('POST', '/api/startingProject', token())).body).value.name).toBe('Test pack');
});

test('a port in use is named', async () => {
  await expect(startBrowserHost(null, Number(address.port))).rejects.toThrow(
    `Port ${address.port} is in use`,
  );
});
