import { join } from 'node:path';
import { withValueAt } from '../../src-shared/model/json.ts';
import { readBytes } from '../files/bytes.ts';
import { decodeText } from './decode.ts';
import type { Format } from './formats.ts';
import { parseJson } from './parse.ts';
import { problemLocator, readText, type Loaded } from './read.ts';
import { tidy } from './tidy.ts';
import { schemaErrors } from './validate.ts';

/**
 * Reads a file of settings without the values that its schema refuses, so that one slip does not cost all the others.
 * The result must never be saved. Throws if the file is not JSON, or is from a newer Topple.
 */
export async function loadValidParts<Document>(
  format: Format<Document>,
  root: string,
  file: string,
): Promise<Loaded<Document>> {
  const text = decodeText(await readBytes(join(root, file), file), file);
  const { value, error } = parseJson(text);
  if (error) return readText(format, text, file);
  const tidied = tidy(value!, format.layout);
  const valid = schemaErrors(format.schema, tidied, true)
    .filter(({ at }) => at.length > 0 && at[0] !== 'version')
    .reduce((rest, { at }) => withValueAt(rest, at, undefined), tidied);
  return { ...readText(format, JSON.stringify(valid), file), locate: problemLocator(text, value, file) };
}
