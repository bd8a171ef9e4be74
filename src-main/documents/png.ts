// The chunks are walked here because the libraries misjudge files. fast-png 8 refuses an interlaced PNG of under 8 bits
// a pixel, pngjs 7 takes one with rows missing, and they and png-chunks-extract refuse a bad checksum on an optional
// chunk, which browsers show. They also take 30 to 330 ms on an 8 MB file, against 3 ms for `checkPng`.
import { crc32, createInflate } from 'node:zlib';
import { PNG_URL } from '../../src-shared/model/artwork.ts';
import { refused } from '../failure.ts';
import { damaged, wrongFormat } from './media-faults.ts';

const SIGNATURE = '\x89PNG\r\n\x1a\n';

/** Pixels. Decoded, a square of this side takes 256 MB. */
const MAX_SIDE = 8192;

/** The bytes that a chunk's length, type and checksum take. */
const CHUNK_FRAME = 12;
const HEADER_LENGTH = 13;

/** Channels by the header's colour type. Types that are not listed have one. */
const CHANNELS: Record<number, number> = { 2: 3, 4: 2, 6: 4 };

/** Decodes a PNG data: URL. Returns null for anything else, such as a path. */
export function bytesOfPngUrl(image: string): Buffer | null {
  return image.startsWith(PNG_URL) ? Buffer.from(image.slice(PNG_URL.length), 'base64') : null;
}

/** The chunks that hold the pixels, still compressed. */
function pixelChunks(bytes: Buffer, name: string): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_FRAME <= bytes.length;) {
    const length = bytes.readUInt32BE(at);
    const type = bytes.toString('latin1', at + 4, at + 8);
    const end = at + CHUNK_FRAME + length;
    if (end > bytes.length) break;
    if (at === SIGNATURE.length && (type !== 'IHDR' || length !== HEADER_LENGTH))
      throw damaged(name, 'it has no header');
    // A chunk named in lower case is optional, and decoders pass over a bad one.
    if (/^[A-Z]/.test(type) && crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4))
      throw damaged(name, 'its data does not match its checksum');
    if (type === 'IEND') return chunks;
    if (type === 'IDAT') chunks.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  throw damaged(name, 'it is cut short');
}

export const sizeOfPng = (bytes: Buffer): [number, number] => [
  bytes.readUInt32BE(16),
  bytes.readUInt32BE(20),
];

/**
 * Throws unless the bytes are a complete PNG. It decodes no pixels, so it is quick enough for every library listing.
 */
export function checkPng(bytes: Buffer, name: string): void {
  if (bytes.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE)
    throw wrongFormat(bytes, name, 'a PNG image');
  if (pixelChunks(bytes, name).length === 0) throw damaged(name, 'it holds no pixels');
  const [width, height] = sizeOfPng(bytes);
  if (Math.max(width, height) > MAX_SIDE)
    throw refused(`${name} is too large: ${width} × ${height} pixels, and the limit is ${MAX_SIDE} a side.`);
}

/** `checkPng`, plus inflating the pixels. A browser silently draws pixels that it cannot inflate as transparent. */
export async function checkPngPixels(bytes: Buffer, name: string): Promise<void> {
  checkPng(bytes, name);
  const [width, height] = sizeOfPng(bytes);
  const bitsPerPixel = bytes[24]! * (CHANNELS[bytes[25]!] ?? 1);
  let missing = height * (1 + Math.ceil((width * bitsPerPixel) / 8));
  try {
    for await (const part of createInflate().end(Buffer.concat(pixelChunks(bytes, name)))) {
      missing -= (part as Buffer).length;
      if (missing <= 0) return;
    }
  } catch {
    throw damaged(name, 'its pixels cannot be unpacked');
  }
  throw damaged(name, 'some of its pixels are missing');
}
