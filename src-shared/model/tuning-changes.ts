import { isBuiltIn, type CastGroup } from './built-in-cast.ts';
import { isJsonObject, ownValue, type Json } from './json.ts';
import type { TuningOverrides } from './scene.ts';
import { entryOf, resolveTuning } from './tuning.ts';

export type ValuePath = ['launch', 'speed'] | [group: CastGroup, id: string, key: string];

/** One value of tuning.json, or a whole entry. */
export type TuningPath = ValuePath | [group: CastGroup, id: string];

/** Null means that the file has nothing there. */
export interface TuningChange {
  path: TuningPath;
  /** What the designer saw before changing it, so that a change made meanwhile by someone else is noticed. */
  from: Json;
  to: Json;
}

function valueAt(data: unknown, path: string[]): Json {
  const step = (branch: unknown, key: string): unknown =>
    isJsonObject(branch) ? ownValue(branch, key) : null;
  return (path.reduce(step, data) ?? null) as Json;
}

/** What the file itself says. */
export function writtenValue(tuning: TuningOverrides, path: TuningPath): Json {
  return valueAt(tuning, path);
}

/** The value that counts, whether it is written or inherited. */
export function valueInForce(tuning: TuningOverrides, path: ValuePath): Json {
  if (path[0] === 'launch') return resolveTuning(tuning).launch.speed;
  return valueAt(entryOf(tuning, path[0], path[1]), [path[2]]);
}

/** Keeps the order of the keys, which is the order in which the editor lists the entries. */
function withKey(branch: Json, key: string, value: Json): Json {
  const entries = new Map(Object.entries(isJsonObject(branch) ? branch : {}));
  if (value === null) entries.delete(key);
  else entries.set(key, value);
  return Object.fromEntries(entries);
}

const unlessEmpty = (value: Json): Json =>
  isJsonObject(value) && Object.keys(value).length === 0 ? null : value;

/** What is left empty is dropped, except an entry of the project's own, which would no longer be defined. */
export function withValue(tuning: TuningOverrides, path: TuningPath, value: Json): TuningOverrides {
  const [table, id] = path;
  let entry = value;
  if (path.length === 3) {
    entry = withKey(valueAt(tuning, [table, id]), path[2], value);
    if (isBuiltIn(path[0], id)) entry = unlessEmpty(entry);
  }
  const entries = unlessEmpty(withKey(valueAt(tuning, [table]), id, entry));
  return withKey(tuning as Json, table, entries) as TuningOverrides;
}

/** The value that would count if the file did not give one. */
export function inheritedValue(tuning: TuningOverrides, path: ValuePath): Json {
  return valueInForce(withValue(tuning, path, null), path);
}

function isBuiltInValue(tuning: TuningOverrides, path: TuningPath, value: Json): boolean {
  if (path[0] === 'launch') return inheritedValue(tuning, path) === value;
  return path.length === 3 && isBuiltIn(path[0], path[1]) && inheritedValue(tuning, path) === value;
}

/** Touches only the values named. A built-in one that is set to what it was anyway is no longer written. */
export function applyTuningChanges(tuning: TuningOverrides, changes: TuningChange[]): TuningOverrides {
  return changes.reduce(
    (current, { path, to }) => withValue(current, path, isBuiltInValue(current, path, to) ? null : to),
    tuning,
  );
}

export function changeTo(tuning: TuningOverrides, path: TuningPath, to: Json): TuningChange {
  return { path, from: writtenValue(tuning, path), to };
}
