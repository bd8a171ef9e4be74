import type { Importer } from './importer.ts';
import { SCIENCE_BIRDS } from './science-birds/importer.ts';

export const IMPORTERS: Importer[] = [SCIENCE_BIRDS];

export const IMPORT_OPTIONS = IMPORTERS.flatMap(({ options }) => options);

/** Picks an importer by the file's extension. */
export function importerFor(file: string): Importer | undefined {
  return IMPORTERS.find(({ extensions }) =>
    extensions.some((extension) => file.toLowerCase().endsWith(extension)),
  );
}
