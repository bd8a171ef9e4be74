import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isJsonObject } from '../../src-shared/model/json.ts';

/** A Linux desktop may hand over a file as a URL. One that names no local file is left to fail as a path. */
function pathOf(word: string): string {
  try {
    return word.startsWith('file://') ? fileURLToPath(word) : resolve(word);
  } catch {
    return word;
  }
}

export function pathsIn(argv: string[], isPackaged: boolean): string[] {
  const words = argv.slice(1).filter((word) => word !== '' && !word.startsWith('-'));
  // When unpackaged, the first argument after the executable is the application's own path.
  return words.slice(isPackaged ? 0 : 1).map(pathOf);
}

export function pathsFromOtherLaunch(data: unknown): string[] {
  const paths = isJsonObject(data) ? data['paths'] : null;
  return Array.isArray(paths) ? paths.filter((path) => typeof path === 'string') : [];
}
