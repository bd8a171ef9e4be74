import { protocol } from 'electron';
import { serveRenderer } from '../web/renderer-files.ts';

export const PAGE_URL = 'app://topple/';

/** Node gives a custom scheme the origin "null", so the parts are compared. */
export function isAppUrl(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  return url.protocol === 'app:' && url.host === 'topple';
}

/** Must be called before the application is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveAppScheme(): void {
  protocol.handle('app', ({ url, headers }) =>
    isAppUrl(url)
      ? serveRenderer(new URL(url), headers.get('accept') ?? '*/*')
      : new Response('Not found', { status: 404 }),
  );
}
