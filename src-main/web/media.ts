import { MEDIA_TYPES, type MediaExtension } from '../../src-shared/model/media.ts';
import { readMediaIfPresent } from '../project/media-store.ts';
import type { Served } from './served.ts';

/**
 * Serves a project's image, sound or font to the page. It needs no token, because the address is a hash that can be learned only from
 * an API response or from the file itself.
 */
export async function serveMedia(address: string, extension: MediaExtension): Promise<Served> {
  const bytes = await readMediaIfPresent(address);
  // Not an error: the file has changed, and the page is about to be told its new address.
  if (!bytes) return { status: 204, headers: {}, body: null };
  const headers = {
    'content-type': MEDIA_TYPES[extension],
    'cache-control': 'no-store',
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  };
  return { status: 200, headers, body: bytes as Uint8Array<ArrayBuffer> };
}
