import { readImageIfPresent } from '../project/image-store.ts';
import type { Served } from './served.ts';

/**
 * Serves a project's image to the page. It needs no token, because the address is a hash that can be learned only from
 * an API response or from the image itself.
 */
export async function serveImage(address: string): Promise<Served> {
  const bytes = await readImageIfPresent(address);
  // Not an error: the file has changed, and the page is about to be told its new address.
  if (!bytes) return { status: 204, headers: {}, body: null };
  const headers = {
    'content-type': 'image/png',
    'cache-control': 'no-store',
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  };
  return { status: 200, headers, body: bytes as Uint8Array<ArrayBuffer> };
}
