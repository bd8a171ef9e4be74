// The JSON Schemas that requests' arguments are described with.
import { Ajv } from 'ajv';

/** Narrower than ajv's own type, which takes a function too, as a schema that passes everything. */
export type Check = Record<string, unknown>;

let ajv: Ajv | undefined;

/** Ajv compiles a schema at its first use and keeps it by identity, so pass the same object each time. */
export function passes(check: Check, value: unknown): boolean {
  ajv ??= new Ajv({ meta: false, validateSchema: false, messages: false, code: { optimize: false } });
  return ajv.validate(check, value);
}

export const text: Check = { type: 'string' };
export const name: Check = { type: 'string', pattern: '\\S' };
export const flag: Check = { type: 'boolean' };
export const index: Check = { type: 'integer', minimum: 0 };
export const anyObject: Check = { type: 'object' };
export const orNull = (check: Check): Check => ({ anyOf: [{ type: 'null' }, check] });
export const oneOf = (words: readonly unknown[]): Check => ({ enum: words });
export const listOf = (items: Check): Check => ({ type: 'array', items });
export const tupleOf = (items: Check[]): Check => ({
  type: 'array',
  items,
  minItems: items.length,
  maxItems: items.length,
});
export const record = (required: Record<string, Check>, optional: Record<string, Check> = {}): Check => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

/** The rest of a scene is validated against its schema before it is written. */
export const scene = record({ name: text, objects: listOf(anyObject) });

export const episodeRef = record({ index, name: text });
