import { isJsonObject } from '../../../src-shared/model/json.ts';

export type Check = (value: unknown) => boolean;

export const text: Check = (value) => typeof value === 'string';
export const name: Check = (value) => typeof value === 'string' && value.trim() !== '';
export const flag: Check = (value) => typeof value === 'boolean';
export const index: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const oneOf =
  (words: readonly unknown[]): Check =>
  (value) =>
    words.includes(value);
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
export const record =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isJsonObject(value) && Object.entries(fields).every(([key, check]) => check(value[key]));

/** The rest of a scene is validated against its schema before it is written. */
export const scene = record({ name: text, objects: listOf(isJsonObject) });

export const episodeRef = record({ index, name: text });
