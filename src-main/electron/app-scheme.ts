import { protocol } from 'electron';
import { NOT_FOUND, serveRenderer } from '../web/renderer-files.ts';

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
    // Without `codeCache`, every launch compiles the page's scripts again.
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveAppScheme(): void {
  protocol.handle('app', async ({ url, headers }) => {
    const accept = headers.get('accept') ?? '*/*';
    const { body, ...head } = isAppUrl(url) ? await serveRenderer(new URL(url), accept) : NOT_FOUND;
    return new Response(body, head);
  });
}
