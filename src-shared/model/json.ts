export type Json = null | boolean | number | string | JsonArray | JsonObject;
// Interfaces, not aliases: the type checker expands them lazily, which recursion needs.
export interface JsonArray extends Array<Json> {}
export interface JsonObject {
  [key: string]: Json;
}

/** The keys and indices that lead to a value inside a document. */
export type JsonPath = (string | number)[];

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads only own keys, since a user's key may be an inherited one such as `constructor`. */
export function ownValue<Value>(object: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Deep equality of plain data. Shared branches are not entered, and an undefined key counts as absent. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameData(item, b[i]));
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  return (
    Object.keys(a).every((key) => sameData(a[key], ownValue(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || ownValue(a, key) !== undefined)
  );
}

export function copyData<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyData) as T;
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyData(item)])) as T;
}

/** A copy with the value at `path` replaced, or removed if it is undefined. Other branches are shared. */
export function withValueAt<T>(data: T, [step, ...rest]: JsonPath, value: Json | undefined): T {
  const changed = rest.length > 0 ? withValueAt((data as JsonObject)[step!], rest, value) : value;
  if (Array.isArray(data))
    return (changed === undefined ? data.toSpliced(Number(step), 1) : data.with(Number(step), changed)) as T;
  const copy = { ...data, [step!]: changed };
  if (changed === undefined) delete copy[step!];
  return copy;
}
