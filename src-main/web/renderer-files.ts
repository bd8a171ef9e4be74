import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { MANUAL_PATH } from '../../src-shared/api/help.ts';
import { parseAddress } from '../../src-shared/model/media.ts';
import { MANUAL_FOLDER, RENDERER_FOLDER } from '../app-paths.ts';
import { serveMedia } from './media.ts';
import type { Served } from './served.ts';
import { pathInside } from '../files/paths.ts';

/** Both hosts send this. The physics engine is WebAssembly; the dialogs' scroll lock injects a style. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

/** Set by `npm run dev` to the address of the hot-reloading server. */
export const DEV_SERVER_SETTING = 'TOPPLE_DEV_SERVER';

export const NOT_FOUND: Served = {
  status: 404,
  headers: { 'content-type': 'text/plain' },
  body: 'Not found',
};

async function fromDevServer(server: string, url: URL, accept: string): Promise<Served> {
  const response = await fetch(`${server}${url.pathname}${url.search}`, { headers: { accept } });
  const headers = { 'content-type': response.headers.get('content-type') ?? 'text/plain' };
  return { status: response.status, headers, body: new Uint8Array(await response.arrayBuffer()) };
}

async function fromFolder(folder: string, encodedPath: string): Promise<Served> {
  try {
    const path = await pathInside(folder, decodeURIComponent(encodedPath) || 'index.html');
    const headers = {
      'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    };
    return { status: 200, headers, body: await readFile(path) };
  } catch {
    return NOT_FOUND;
  }
}

/** Answers a request for a part of the page, a project's image, sound or font, or the manual. */
export async function serveRenderer(url: URL, accept: string): Promise<Served> {
  const { pathname } = url;
  const media = parseAddress(pathname);
  if (media) return serveMedia(pathname, media.extension);
  if (pathname.startsWith(MANUAL_PATH)) return fromFolder(MANUAL_FOLDER, pathname.slice(MANUAL_PATH.length));
  const devServer = process.env[DEV_SERVER_SETTING];
  return devServer ? fromDevServer(devServer, url, accept) : fromFolder(RENDERER_FOLDER, pathname.slice(1));
}
