import { isJsonObject, type Json } from '../../src-shared/model/json.ts';
import type { Layout } from './schemas.ts';

function matchingWord(words: string[], text: string): string {
  if (words.includes(text)) return text;
  const plain = text.trim().toLowerCase().replace(/[ -]/g, '_');
  return words.includes(plain) ? plain : text;
}

function withForwardSlashes(path: string): string {
  return path.includes('\\') ? path.replaceAll('\\', '/').replace(/^res:\/+/, 'res://') : path;
}

/** Normalises a version typed as a number, or without its `.0`. Anything else is left for validation to report. */
export function versionText(version: Json | undefined): string | undefined {
  if (typeof version !== 'number' && typeof version !== 'string') return undefined;
  const match = /^(\d+)(?:\.(\d+))?(?:\.0)?$/.exec(String(version).trim());
  return match ? `${Number(match[1])}.${Number(match[2] ?? 0)}` : String(version);
}

function holdsOnlyNumbers({ items, words, isPath, keys, values, variants }: Layout): boolean {
  return items ? holdsOnlyNumbers(items) : ![words, isPath, keys, values, variants].some(Boolean);
}

/** Normalises the spelling of enum values and the slashes in paths. Objects and lists are changed in place. */
export function tidy(value: Json, layout: Layout): Json {
  if (typeof value === 'string') {
    if (layout.words) return matchingWord(layout.words, value);
    return layout.isPath ? withForwardSlashes(value) : value;
  }
  const { items, values, variants } = layout;
  if (Array.isArray(value)) {
    if (items && !holdsOnlyNumbers(items)) value.forEach((item, index) => (value[index] = tidy(item, items)));
    return value;
  }
  if (!isJsonObject(value)) return value;
  if (values) {
    return Object.fromEntries(
      Object.entries(value).map(([path, item]) => [withForwardSlashes(path), tidy(item, values)]),
    );
  }

  const type = value['type'];
  const variant =
    variants && typeof type === 'string' ? variants.get(matchingWord([...variants.keys()], type)) : layout;
  for (const [key, known] of variant?.keys ?? []) {
    const item = value[key];
    if (item === undefined) continue;
    if (key === 'version') value[key] = versionText(item) ?? item;
    else if (key === 'facing' && (item === 1 || item === -1)) value[key] = item === 1 ? 'right' : 'left';
    else value[key] = tidy(item, known.layout);
  }
  return value;
}
