import { LIMITS } from '../../src-shared/model/limits.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { decodeText } from '../documents/decode.ts';
import { entriesOfPack } from '../documents/zip.ts';
import type { FileContent, PackSource } from './contract.ts';

export class PackError extends Error {
  override readonly name = 'PackError';
}

/** Each gives null when the pack has no such file. */
export interface PackFiles {
  text: (file: string) => Promise<string | null>;
  bytes: (file: string) => Promise<Uint8Array | null>;
}

/** Checks the tag and not `instanceof`, because the buffer may come from another frame. */
function bytesOf(value: unknown): Uint8Array | null {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : null;
}

function refuseOversize(size: number): void {
  if (size > LIMITS.fileBytes)
    throw new Error(`it is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB`);
}

function zipReader(zip: Uint8Array): (file: string) => FileContent {
  const entries = entriesOfPack(zip);
  if (!entries)
    throw new PackError('These bytes are not a zip, or it is cut short. For a folder, pass a function.');
  return (file) => {
    const entry = entries.get(file);
    if (entry) refuseOversize(entry.size);
    return entry?.read();
  };
}

async function unwrap(content: FileContent): Promise<string | Uint8Array | null> {
  if (content === null || content === undefined) return null;
  const plain = typeof content === 'string' ? content : bytesOf(content);
  if (plain !== null) {
    refuseOversize(plain.length);
    return plain;
  }
  if (typeof content !== 'object' || !('status' in content) || !('arrayBuffer' in content))
    throw new Error('the function must give text, bytes or a fetch response, not parsed JSON');
  // A development server answers for any missing file with its index page.
  if (content.status === 404 || (content.ok && content.headers.get('content-type')?.includes('text/html')))
    return null;
  if (!content.ok) throw new Error(`the server answered ${content.status}`);
  return unwrap(await content.arrayBuffer());
}

export function filesOf(source: PackSource): PackFiles {
  const zip = bytesOf(source);
  const read = zip ? zipReader(zip) : source;
  if (typeof read !== 'function') {
    throw new PackError(
      'loadPack takes the bytes of a zip, or a function that reads a file, such as (file) => fetch(`pack/${file}`).',
    );
  }
  const contentOf = async (file: string): Promise<string | Uint8Array | null> => {
    try {
      return await unwrap(await read(file));
    } catch (cause) {
      if ((cause as { code?: unknown } | null)?.code === 'ENOENT') return null;
      throw new PackError(`Could not read ${file}: ${messageOf(cause).replace(/\.$/, '')}.`, { cause });
    }
  };
  return {
    async text(file) {
      const content = await contentOf(file);
      if (content === null) return null;
      return typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decodeText(content, file);
    },
    async bytes(file) {
      const content = await contentOf(file);
      if (typeof content !== 'string') return content;
      throw new PackError(
        `Could not read ${file}: the function must give an image as bytes or a fetch response, not text.`,
      );
    },
  };
}
