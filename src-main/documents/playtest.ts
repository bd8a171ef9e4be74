import { isJsonObject } from '../../src-shared/model/json.ts';
import { PLAYTEST_KIND, PLAYTEST_LIMITS } from '../../src-shared/model/playtest.ts';
import type { Manifest, Playtest } from '../../src-shared/model/scene.ts';
import { invalid } from '../failure.ts';
import { refuseOversize } from '../files/bytes.ts';
import { decodeText } from './decode.ts';
import { PLAYTEST } from './formats.ts';
import { parseJson } from './parse.ts';
import { readText } from './read.ts';

/** Reads a playtest of this pack. Throws a `ToppleError` that names the file and the cause. */
export function readPlaytest(bytes: Uint8Array, file: string, { id, name }: Manifest): Playtest {
  const refuse = (message: string): never => {
    throw invalid([{ file, message }]);
  };
  refuseOversize(bytes.length, file, PLAYTEST_LIMITS.fileBytes);
  const text = decodeText(bytes, file);
  const { value, error } = parseJson(text);
  const isPlaytest = error
    ? text.includes(PLAYTEST_KIND)
    : isJsonObject(value) && value['kind'] === PLAYTEST_KIND;
  if (!isPlaytest) refuse('This is not a Topple playtest. A player gets one from “Save my playtest”.');
  const playtest = readText(PLAYTEST, text, file).value;
  if (playtest.pack !== (id ?? name))
    refuse(`This is a playtest of another pack, ${JSON.stringify(playtest.pack_name || playtest.pack)}.`);
  if (new Set(playtest.levels.map(({ level }) => level)).size < playtest.levels.length)
    refuse('It lists a level twice. The file was changed after it was saved.');
  return playtest;
}
