import { basename, extname } from 'node:path';
import type { ImportedFile, SizeTable } from '../../src-shared/api/exchange.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { decodeText } from '../documents/decode.ts';
import { refuseOversize } from '../files/bytes.ts';
import type { Project } from '../project/project.ts';
import { convertScienceBirds, type Converted } from './science-birds/convert.ts';
import { parseScienceBirds } from './science-birds/parse.ts';

export interface ImportSource {
  file: string;
  read(): Promise<Uint8Array>;
}

export function readScienceBirds(bytes: Uint8Array, file: string, sizes: SizeTable): Converted {
  refuseOversize(bytes.length, file);
  return convertScienceBirds(
    parseScienceBirds(decodeText(bytes, file), file),
    basename(file, extname(file)),
    file,
    sizes,
  );
}

/** Adds a level for each file, with one write of the manifest. A bad file gets its error and does not stop the rest. */
export function importFiles(
  project: Project,
  sources: ImportSource[],
  sizes: SizeTable,
): Promise<ImportedFile[]> {
  return project.addLevels(null, async (add) => {
    const results: ImportedFile[] = [];
    for (const source of sources) {
      const { file } = source;
      try {
        const { scene, counts, warnings } = readScienceBirds(await source.read(), file, sizes);
        results.push({ file, scene: await add(scene), counts, warnings, error: null });
      } catch (error) {
        results.push({ file, scene: null, counts: null, warnings: [], error: messageOf(error) });
      }
    }
    return results;
  });
}
