import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EDITOR_HEADER } from '../../src-shared/api/transport.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { refused, systemCode } from '../failure.ts';
import type { OpenTarget } from '../session/open-target.ts';
import { Session } from '../session/session.ts';
import { serveRenderer } from '../web/renderer-files.ts';
import { lastPort, rememberPort } from './last-port.ts';

export interface BrowserHost {
  /** The editor's URL. The token is in the fragment, which browsers never send to a server. */
  address: string;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

/** Allows a scene somewhat over the size limit, so that it can be refused with the real reason. */
const MAX_BODY_BYTES = LIMITS.fileBytes * 2;

function reply(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text);
}

function hasToken(request: IncomingMessage, token: string): boolean {
  const given = Buffer.from(request.headers.authorization ?? '');
  const wanted = Buffer.from(`Bearer ${token}`);
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** A foreign Host is DNS rebinding; a foreign Origin is another site's script. */
function isOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort}`);
  return (
    host !== undefined && ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`)
  );
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Error('The request is too large.');
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/**
 * Serves the editor and its API to a browser on this computer. Port 0 means any free port. With no port given, the
 * previous launch's port is tried first.
 */
export async function startBrowserHost(target: OpenTarget | null, port?: number): Promise<BrowserHost> {
  const token = randomBytes(24).toString('base64url');
  const listeners = new Set<ServerResponse>();
  const session = new Session({
    emit: (event) => listeners.forEach((page) => page.write(`${JSON.stringify(event)}\n`)),
  });
  if (target) session.requestOpen(target);

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (!isOwnPage(request))
      return reply(response, 403, 'This address serves only the editor on this computer.');
    const url = new URL(`http://${LOOPBACK}${request.url}`);
    const editor = request.headersDistinct[EDITOR_HEADER]?.[0];
    if (!url.pathname.startsWith('/api/')) {
      const file = await serveRenderer(url, request.headers.accept ?? '*/*');
      response.writeHead(file.status, file.headers).end(file.body);
    } else if (request.method !== 'POST' || !hasToken(request, token)) {
      reply(response, 401, 'Open the full address that Topple printed when it started.');
    } else if (url.pathname === '/api/events') {
      response.writeHead(200, { 'content-type': 'application/x-ndjson' }).flushHeaders();
      listeners.add(response.on('close', () => listeners.delete(response)));
      if (editor === undefined) return;
      // The stream is open for as long as the tab is.
      response.on('close', () => void session.editorLeft(editor));
      await session.editorArrived(editor);
    } else {
      const result = await session.handle(
        url.pathname.slice('/api/'.length),
        await readJson(request),
        editor,
      );
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(result));
    }
  };

  const server = createServer((request, response) => {
    answer(request, response).catch(() => reply(response, 400, 'The request could not be read.'));
  });
  const listen = async (at: number): Promise<unknown> => once(server.listen(at, LOOPBACK), 'listening');
  await (port === undefined ? listen(await lastPort()).catch(() => listen(0)) : listen(port)).catch(
    (error: unknown) => {
      const reason = systemCode(error) === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
      throw refused(`Port ${port} ${reason}. Choose another with --port, or leave it out.`);
    },
  );
  const taken = (server.address() as AddressInfo).port;
  await rememberPort(taken);

  return {
    address: `http://${LOOPBACK}:${taken}/#token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), session.close()]);
    },
  };
}
