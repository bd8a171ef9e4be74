import { isJsonObject, type Json, type JsonObject } from '../../src-shared/model/json.ts';
import { versionToWrite } from '../../src-shared/model/migrations.ts';
import { release } from './adopt.ts';
import type { Format } from './formats.ts';

function inline(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`);
  return `{${entries.join(', ')}}`;
}

function holdsObjects(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.values(value).some((item) => isJsonObject(item) || holdsObjects(item));
}

function layOut(value: Json, depth: number, format: Format<unknown>): string {
  const expands = holdsObjects(value) || (format.expandsText && isJsonObject(value));
  if (depth > 0 && (depth >= format.expandDepth || !expands)) return inline(value);
  const isList = Array.isArray(value);
  const indent = '  '.repeat(depth);
  const lines = Object.entries(value as object).map(
    ([key, item]: [string, Json]) =>
      `${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}${layOut(item, depth + 1, format)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

/** Keys in the schema's order, a line for each object and LF, so that moving one prop changes one line. */
export function canonicalText<Document>(format: Format<Document>, document: Document): string {
  const released = release(document as Json, format.layout) as JsonObject;
  const version = versionToWrite(released, format.history);
  // A file that may go without a version gets one as soon as an older Topple would misread it.
  const { version: given, ...rest } = released;
  const isNumbered = given !== undefined || version !== format.history.current;
  return `${layOut(isNumbered ? { version, ...rest } : rest, 0, format)}\n`;
}
