import { basename, extname } from 'node:path';
import type { Json } from '../../../src-shared/model/json.ts';
import { decodeText } from '../../documents/decode.ts';
import { parseJson } from '../../documents/parse.ts';
import { invalid } from '../../failure.ts';
import type { Importer } from '../importer.ts';
import { convertRube } from './convert.ts';
import { parseRube } from './parse.ts';

export const RUBE: Importer = {
  id: 'rube',
  name: 'R.U.B.E.',
  extensions: ['.json'],
  options: [],
  opening: /^\s*[{/]/,
  mark: /"body"\s*:\s*\[/,
  async read(bytes, file, _choices, beside) {
    const { value, error } = parseJson(decodeText(bytes, file));
    if (error) throw invalid([{ file, ...error }]);
    const source = parseRube(value as Json, file);
    const converted = await convertRube(source, basename(file, extname(file)), file, beside);
    return {
      ...converted,
      counts: { bodies: source.bodies.length, joints: source.joints.length },
      choices: {},
    };
  },
};
