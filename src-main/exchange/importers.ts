import { decodeText } from '../documents/decode.ts';
import type { Importer } from './importer.ts';
import { RUBE } from './rube/importer.ts';
import { SCIENCE_BIRDS } from './science-birds/importer.ts';

export const IMPORTERS: Importer[] = [SCIENCE_BIRDS, RUBE];

export const IMPORT_OPTIONS = IMPORTERS.flatMap(({ options }) => options);

/** Picks an importer by the file's extension. */
export function importerFor(file: string): Importer | undefined {
  return IMPORTERS.find(({ extensions }) =>
    extensions.some((extension) => file.toLowerCase().endsWith(extension)),
  );
}

/** Goes by the content first, since a file may be misnamed. One that fits none gets the first importer's error. */
export function importerOf(bytes: Uint8Array, file: string): Importer {
  const text = decodeText(bytes, file);
  return IMPORTERS.find(({ opening }) => opening.test(text)) ?? importerFor(file) ?? IMPORTERS[0]!;
}
