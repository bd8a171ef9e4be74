import {
  copyData,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../src-shared/model/json.ts';
import { suggestion } from '../../src-shared/model/near-miss.ts';
import type { Layout } from './schemas.ts';

/** An unknown key, with a suggestion if it looks like a slip for a known one. */
export type OnUnknownKey = (at: JsonPath, suggested: string | undefined) => void;

/** Turns validated JSON into a document: defaults filled in, unknown keys in `extra`, unknown types wrapped. */
export function adopt(value: Json, layout: Layout, at: JsonPath, onUnknown: OnUnknownKey): Json {
  const { items, values, variants } = layout;
  if (Array.isArray(value)) {
    const holdsObjects = items && value.some((item) => typeof item === 'object');
    return holdsObjects ? value.map((item, index) => adopt(item, items, [...at, index], onUnknown)) : value;
  }
  if (!isJsonObject(value)) return value;
  if (values) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, adopt(item, values, [...at, key], onUnknown)]),
    );
  }

  const { keys } = variants ? (variants.get(value['type'] as string) ?? {}) : layout;
  if (!keys)
    return variants
      ? { type: 'placeholder', stage_object_id: value['stage_object_id']!, entry: value }
      : value;

  const adopted: JsonObject = {};
  for (const [key, known] of keys) {
    const item = value[key] === undefined ? copyData(known.default) : value[key];
    if (item !== undefined)
      adopted[key] = typeof item === 'object' ? adopt(item, known.layout, [...at, key], onUnknown) : item;
  }
  const unknown = Object.keys(value).filter((key) => !keys.has(key));
  for (const key of unknown) onUnknown([...at, key], suggestion(key, keys.keys()));
  if (unknown.length > 0) adopted['extra'] = Object.fromEntries(unknown.map((key) => [key, value[key]!]));
  return adopted;
}

/** The reverse of `adopt`, with the keys in canonical order. */
export function release(value: Json, layout: Layout): Json {
  const { items, values, variants } = layout;
  if (Array.isArray(value)) return items ? value.map((item) => release(item, items)) : value;
  if (!isJsonObject(value)) return value;
  if (values) {
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(given.map(([key, item]) => [key, release(item, values)]));
  }
  if (variants && value['type'] === 'placeholder') return value['entry'] ?? null;

  const { keys } = variants ? (variants.get(value['type'] as string) ?? {}) : layout;
  if (!keys) return value;
  const released: JsonObject = {};
  for (const [key, known] of keys) {
    const item = value[key];
    if (item !== undefined) released[key] = release(item, known.layout);
  }
  return isJsonObject(value['extra']) ? { ...released, ...value['extra'] } : released;
}
