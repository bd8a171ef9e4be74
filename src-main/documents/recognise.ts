import { basename } from 'node:path';
import {
  ARTWORK_FILE,
  FEEL_FILE,
  MANIFEST_FILE,
  RECIPE_EXTENSION,
  TUNING_FILE,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { readBytes } from '../files/bytes.ts';
import { decodeText } from './decode.ts';
import { ARTWORK, FEEL, MANIFEST, PROP, RECIPE, SCENE, TUNING, WORDS, type Format } from './formats.ts';
import { parseJson } from './parse.ts';

export function formatByName(path: string): Format<unknown> | undefined {
  const name = basename(path).toLowerCase();
  if (name.endsWith('.scene')) return SCENE;
  if (name.endsWith('.prop')) return PROP;
  if (name.endsWith(RECIPE_EXTENSION)) return RECIPE;
  if (name === FEEL_FILE) return FEEL;
  if (name === MANIFEST_FILE) return MANIFEST;
  if (name === WORDS_FILE) return WORDS;
  if (name === ARTWORK_FILE) return ARTWORK;
  return name === TUNING_FILE ? TUNING : undefined;
}

export function formatByKeys(text: string): Format<unknown> | undefined {
  const { value } = parseJson(text);
  const has = (...keys: string[]): boolean => isJsonObject(value) && keys.some((key) => key in value);
  if (has('objects')) return SCENE;
  if (Array.isArray(value) || has('episodes')) return MANIFEST;
  if (has('shape')) return PROP;
  if (has('words', 'language')) return WORDS;
  if (has('steps')) return RECIPE;
  if (has('events', 'channels', 'limits')) return FEEL;
  const namesImages = (key: string): boolean =>
    isJsonObject(value) && Object.values(value[key] ?? {}).some((item) => typeof item === 'string');
  if (has('birds', 'backdrop') || ['materials', 'pigs'].some(namesImages)) return ARTWORK;
  return has('materials', 'pigs', 'launch') ? TUNING : undefined;
}

/** Detects a file's format by its name or, failing that, by its keys. Exported levels are plain `.json`. */
export async function recogniseFormat(path: string): Promise<Format<unknown>> {
  return formatByName(path) ?? formatByKeys(decodeText(await readBytes(path), path)) ?? SCENE;
}
