import { isJsonObject, type Json, type JsonObject } from '../../../src-shared/model/json.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { KnownObject } from '../../../src-shared/model/scene.ts';
import { readNumber } from '../../ui/parse-number.ts';

export const PROPERTY_TYPES = { text: 'Text', number: 'Number', boolean: 'Boolean', json: 'JSON' } as const;

export type PropertyType = keyof typeof PROPERTY_TYPES;

export type Reading = { value: Json } | { complaint: string };

const EMPTY: Record<PropertyType, Json> = { text: '', number: 0, boolean: false, json: {} };

/** The file's nesting limit, less the levels that surround a property's value. */
const MAX_DEPTH = LIMITS.nesting - 5;

export function typeOf(value: Json): PropertyType {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'json';
}

export function textOf(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Why a value could not be stored in a file, if it could not. */
function faultIn(value: Json, depth = 0): string | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) return 'A number in it is too large.';
  if (!Array.isArray(value) && !isJsonObject(value)) return undefined;
  if (depth >= MAX_DEPTH) return `It is nested more than ${MAX_DEPTH} deep.`;
  return Object.values(value)
    .map((item) => faultIn(item, depth + 1))
    .find(Boolean);
}

function readJson(text: string): Reading {
  try {
    const value = JSON.parse(text) as Json;
    const complaint = faultIn(value);
    return complaint ? { complaint } : { value };
  } catch {
    return { complaint: 'This is not JSON. Write it like {"speed": 2} or [1, "two"].' };
  }
}

/** Parses text as the type. Invalid text gives an error message, never a default value. */
export function readAs(type: PropertyType, text: string): Reading {
  if (type === 'text') return { value: text };
  if (type === 'json') return readJson(text);
  if (type === 'number') return readNumber(text);
  const value = [false, true].find((flag) => String(flag) === text.trim().toLowerCase());
  return value === undefined ? { complaint: `“${text}” is not true or false.` } : { value };
}

/** The same value in another type, where it has one. */
export function converted(value: Json, type: PropertyType): Reading {
  const text = textOf(value);
  if (typeOf(value) === type) return { value };
  if (type === 'text') return { value: text };
  if (text === textOf(EMPTY[typeOf(value)])) return { value: EMPTY[type] };
  if (type === 'number' && value === true) return { value: 1 };
  if (type === 'boolean' && value === 1) return { value: true };
  if (type !== 'json') return readAs(type, text);
  const reading = readJson(text);
  return 'value' in reading && typeOf(reading.value) === 'json' ? reading : { value: [value] };
}

export type Entries = [name: string, value: Json][];

/** Properties are handled as entries throughout, so that a name such as `__proto__` is a name like any other. */
export function withEntries(object: KnownObject, change: (entries: Entries) => Entries): KnownObject {
  const entries = change(Object.entries(object.properties ?? {}));
  const properties: JsonObject | undefined = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  return { ...object, properties };
}

/** Each name that any of the objects has, with the values of those that have it. */
export function valuesByName(objects: KnownObject[]): Map<string, Json[]> {
  const values = new Map<string, Json[]>();
  for (const [name, value] of objects.flatMap(({ properties }) => Object.entries(properties ?? {}))) {
    if (!values.has(name)) values.set(name, []);
    values.get(name)!.push(value);
  }
  return values;
}
