import { readImageIfPresent } from '../project/image-store.ts';
import type { Served } from './served.ts';

/**
 * Answers the page's request for an image of a project. It needs no token: the address is a hash of the image, which
 * only an answer of the API, or the image itself, gives away.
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
