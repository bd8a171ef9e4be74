import { isJsonObject } from '../../src-shared/model/json.ts';
import type { Shot } from '../../src-shared/model/scene.ts';
import { invalid } from '../failure.ts';
import { readBytes } from '../files/bytes.ts';
import { adopt } from './adopt.ts';
import { decodeText } from './decode.ts';
import { parseJson } from './parse.ts';
import { problemLocator } from './read.ts';
import { layoutOf } from './schemas.ts';
import { schemaErrors } from './validate.ts';

const SHOT_SCHEMA = 'scene.schema.json#/definitions/Shot';

/** A JSON list of shots, or anything with such a list under `shots`, like the output of `topple solve --json`. */
export async function loadShots(file: string): Promise<Shot[]> {
  const text = decodeText(await readBytes(file), file);
  const { value, error } = parseJson(text);
  if (error) throw invalid([{ file, ...error }]);
  const list = isJsonObject(value) ? value['shots'] : value;
  if (!Array.isArray(list)) {
    throw invalid([
      {
        file,
        message: 'Expected a list of shots, such as [{"angle": 35, "power": 0.9, "ability_at": null}].',
      },
    ]);
  }
  const errors = list.flatMap((shot, index) =>
    schemaErrors(SHOT_SCHEMA, shot, true).map(({ at, message }) => ({
      at: [...(list === value ? [] : ['shots']), index, ...at],
      message,
    })),
  );
  if (errors.length > 0) throw invalid(problemLocator(text, value, file)(errors));
  return adopt(list, { items: layoutOf(SHOT_SCHEMA) }, [], () => {}) as unknown as Shot[];
}
