// Adding, renaming and deleting the entries of a project's cast, and mending what names them.
import { BUILT_IN_CAST, isBuiltIn, type CastGroup } from './built-in-cast.ts';
import { castUsesIn, type CastRef } from './cast-uses.ts';
import { withValueAt } from './json.ts';
import { isPig, withKind } from './objects/pig.ts';
import type { Scene, TuningOverrides } from './scene.ts';
import { valueInForce, withValue, writtenValue, type ValuePath } from './tuning-changes.ts';
import { entriesIn, entryOf, isDefined, NO_TUNING, USUAL_ENTRIES } from './tuning.ts';

/** Whatever names the entry is to name `to` instead. */
export interface CastSwap extends CastRef {
  to: string;
}

/** A key that no entry of the group has yet, such as `rotten_oak` for "Rotten oak". */
export function freeKey(tuning: TuningOverrides, group: CastGroup, name: string): string {
  const words = name
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = words?.join('_') ?? 'new';
  let key = stem;
  for (let count = 2; isDefined(tuning, group, key); count++) key = `${stem}_${count}`;
  return key;
}

/** The entries that say that they are `like` this one. */
export function heirsOf(tuning: TuningOverrides, { group, id }: CastRef): string[] {
  return entriesIn(tuning, group)
    .map((entry) => entry.id)
    .filter((other) => writtenValue(tuning, [group, other, 'like']) === id);
}

function withKeyChanged<Value>(
  table: Record<string, Value>,
  from: string,
  to: string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key === from ? to : key, value]));
}

export function withEntryRekeyed(tuning: TuningOverrides, { group, id, to }: CastSwap): TuningOverrides {
  // An entry with no name is called by its key, and is to keep what it is called.
  const named = withValue(tuning, [group, id, 'name'], entryOf(tuning, group, id).name);
  const mended = heirsOf(tuning, { group, id }).reduce(
    (current, heir) => withValue(current, [group, heir, 'like'], to),
    named,
  );
  return { ...mended, [group]: withKeyChanged<object>(mended[group]!, id, to) };
}

/** Writes into the entry each value that it has in `source` and would not have in `tuning`. */
function withValuesOf(
  source: TuningOverrides,
  tuning: TuningOverrides,
  { group, id }: CastRef,
): TuningOverrides {
  // The ability comes first, since it decides which numbers are read.
  const keys = ['ability', 'colour', ...Object.keys(Object.values<object>(BUILT_IN_CAST[group])[0]!)];
  return keys.reduce((current, key) => {
    const path: ValuePath = [group, id, key];
    const wanted = valueInForce(source, path);
    return wanted === valueInForce(current, path) ? current : withValue(current, path, wanted);
  }, tuning);
}

/** The entries that were like it take over its values, so that they play as before. */
export function withoutEntry(tuning: TuningOverrides, { group, id }: CastRef): TuningOverrides {
  const like = writtenValue(tuning, [group, id, 'like']);
  return heirsOf(tuning, { group, id }).reduce(
    (current, heir) => {
      const parent = like ?? (isBuiltIn(group, heir) ? null : USUAL_ENTRIES[group]);
      return withValuesOf(tuning, withValue(current, [group, heir, 'like'], parent), { group, id: heir });
    },
    withValue(tuning, [group, id], null),
  );
}

/** Those of these entries that are the project's own, each written so that it needs no other. */
export function portableEntries(tuning: TuningOverrides, refs: CastRef[]): TuningOverrides {
  return refs
    .filter(({ group, id }) => !isBuiltIn(group, id) && isDefined(tuning, group, id))
    .reduce((portable, { group, id }) => {
      const { base, name } = entryOf(tuning, group, id);
      return withValuesOf(tuning, withValue(portable, [group, id], { like: base, name }), { group, id });
    }, NO_TUNING);
}

/** The same scene if it does not name the entry. */
export function sceneWithSwap<Content extends Pick<Scene, 'objects' | 'assets'>>(
  scene: Content,
  { group, id, to }: CastSwap,
): Content {
  const uses = castUsesIn(scene).filter((use) => use.group === group && use.id === id);
  if (uses.length === 0) return scene;
  const objects = [...scene.objects];
  let { assets } = scene;
  for (const { at } of uses) {
    const [list, key, ...path] = at;
    const object = list === 'objects' ? objects[Number(key)] : undefined;
    if (object) objects[Number(key)] = isPig(object) ? withKind(object, to) : withValueAt(object, path, to);
    else assets = withValueAt(assets, at.slice(1), to);
  }
  return { ...scene, objects, ...(assets && { assets }) };
}
