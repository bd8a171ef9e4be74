import type { MediaExtension } from '../../src-shared/model/media.ts';
import { damaged, wrongFormat } from './media-faults.ts';

const SIGNATURES = new Map<string, MediaExtension>([
  ['wOF2', 'woff2'],
  ['wOFF', 'woff'],
  ['\0\x01\0\0', 'ttf'],
  ['true', 'ttf'],
  ['OTTO', 'otf'],
]);

/** The bytes of a TrueType or OpenType header, and of each entry in the list of tables that follows it. */
const [HEADER, TABLE_ENTRY] = [12, 16];

/** A browser refuses a font that lacks one of these. */
const NEEDED_TABLES = ['cmap', 'head', 'hhea', 'hmtx', 'maxp'];

function checkTables(bytes: Buffer, name: string): void {
  const entries = Array.from({ length: bytes.readUInt16BE(4) }, (_, index) => HEADER + index * TABLE_ENTRY);
  const isCut = (at: number): boolean =>
    at + TABLE_ENTRY > bytes.length ||
    bytes.readUInt32BE(at + 8) + bytes.readUInt32BE(at + 12) > bytes.length;
  if (entries.some(isCut)) throw damaged(name, 'it is cut short');
  const tags = entries.map((at) => bytes.toString('latin1', at, at + 4));
  const missing = NEEDED_TABLES.find((tag) => !tags.includes(tag));
  if (missing) throw damaged(name, `it has no "${missing}" table`);
}

/** Returns the extension of the font's real format. Throws, with the reason, unless it is a complete font. */
export function checkFont(bytes: Buffer, name: string): MediaExtension {
  const extension = SIGNATURES.get(bytes.toString('latin1', 0, 4));
  if (!extension) throw wrongFormat(bytes, name, 'a WOFF2, WOFF, TrueType or OpenType font');
  if (bytes.length < HEADER) throw damaged(name, 'it is cut short');
  if (!extension.startsWith('woff')) checkTables(bytes, name);
  else if (bytes.readUInt32BE(8) !== bytes.length)
    throw damaged(name, bytes.readUInt32BE(8) > bytes.length ? 'it is cut short' : 'its header is wrong');
  return extension;
}
