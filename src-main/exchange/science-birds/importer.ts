import { basename, extname } from 'node:path';
import { decodeText } from '../../documents/decode.ts';
import type { Importer } from '../importer.ts';
import { BUILD_NAMES, BUILDS, type SizeTable } from './builds.ts';
import { convertScienceBirds, type Converted } from './convert.ts';
import { parseScienceBirds } from './parse.ts';

export function readScienceBirds(bytes: Uint8Array, file: string, sizes: SizeTable): Converted {
  const source = parseScienceBirds(decodeText(bytes, file), file);
  return convertScienceBirds(source, basename(file, extname(file)), file, sizes);
}

export const SCIENCE_BIRDS: Importer = {
  id: 'science-birds',
  name: 'Science Birds',
  extensions: ['.xml'],
  opening: /^\s*</,
  options: [
    {
      key: 'sizes',
      label: 'Block sizes',
      choices: [
        { value: 'auto', label: 'Detect' },
        ...BUILDS.map((value) => ({ value, label: BUILD_NAMES[value] })),
      ],
      advice: 'If blocks overlap or float, choose the build that the files were made for.',
      flag: { argument: 'table', help: 'which build of the game the levels were made for' },
    },
  ],
  async read(bytes, file, choices) {
    const wanted = BUILDS.find((build) => build === choices['sizes']) ?? 'auto';
    const { sizes, ...level } = readScienceBirds(bytes, file, wanted);
    return { ...level, choices: { sizes } };
  },
};
