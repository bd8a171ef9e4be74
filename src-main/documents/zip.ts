import { unzipSync } from 'fflate';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';

export interface ZipEntry {
  /** Bytes, once unpacked. */
  size: number;
  read(): Uint8Array;
}

/** Recognises a zip by the signature of its first entry, or of an empty zip's end record. */
export function isZip(start: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...start.subarray(0, 4)));
}

/** The files of a zipped pack, by their paths in the pack. Null when the bytes are no zip, or are cut short. */
export function entriesOfPack(zip: Uint8Array): Map<string, ZipEntry> | null {
  const entries = new Map<string, ZipEntry>();
  try {
    unzipSync(zip, {
      filter({ name, originalSize: size }) {
        const read = (): Uint8Array => unzipSync(zip, { filter: (entry) => entry.name === name })[name]!;
        // Windows PowerShell writes backslashes into a zip.
        entries.set(name.replaceAll('\\', '/'), { size, read });
        return false;
      },
    });
  } catch {
    return null;
  }
  // Zipping the exported folder itself nests its files one level down.
  const manifests = [...entries.keys()].filter((name) => /^([^/]+\/)?levels\.json$/.test(name));
  const folder = manifests.length === 1 ? manifests[0]!.slice(0, -MANIFEST_FILE.length) : '';
  const files = [...entries].filter(([name]) => name.startsWith(folder) && !name.endsWith('/'));
  return new Map(files.map(([name, entry]) => [name.slice(folder.length), entry]));
}
