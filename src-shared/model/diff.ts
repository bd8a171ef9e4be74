import { hierarchyOf } from './groups.ts';
import { isJsonObject, ownValue, sameData, type Json, type JsonObject } from './json.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import type { Scene, SceneObject } from './scene.ts';

/** Stands among a level's settings for the order in which its objects are drawn. */
export const DRAW_ORDER = 'draw_order';

/** Objects are paired by their ids. */
export interface SceneDiff {
  added: string[];
  removed: string[];
  changed: { id: string; keys: string[] }[];
  /** The keys of the level itself that differ. */
  settings: string[];
}

/** One line of a diff. */
export type Difference =
  | { kind: 'added' | 'removed'; id: string }
  | { kind: 'changed'; id: string; keys: string[] }
  | { kind: 'setting'; key: string };

/** An object or a scene as its file has it, with unknown keys among the rest. */
export function asWritten(value: SceneObject | Scene): JsonObject {
  if ('type' in value && isPlaceholder(value)) return value.entry;
  const { extra, ...known } = value as unknown as JsonObject;
  return { ...(isJsonObject(extra) && extra), ...known };
}

function changedKeys(before: JsonObject, after: JsonObject): string[] {
  const differs = (key: string): boolean =>
    !sameData(ownValue<Json>(before, key), ownValue<Json>(after, key));
  return [...new Set([...Object.keys(after), ...Object.keys(before)])].filter(differs);
}

/** These follow from the rest. */
const DERIVED = ['objects', 'version', 'missing_names'];

export function diffScenes(before: Scene, after: Scene): SceneDiff {
  const [was, is] = [hierarchyOf(before.objects).byId, hierarchyOf(after.objects).byId];
  const kept = [...is.keys()].filter((id) => was.has(id));
  const isReordered = [...was.keys()].filter((id) => is.has(id)).some((id, index) => id !== kept[index]);
  return {
    added: [...is.keys()].filter((id) => !was.has(id)),
    removed: [...was.keys()].filter((id) => !is.has(id)),
    changed: kept.flatMap((id) => {
      const keys =
        was.get(id) === is.get(id) ? [] : changedKeys(asWritten(was.get(id)!), asWritten(is.get(id)!));
      return keys.length > 0 ? { id, keys } : [];
    }),
    settings: [
      ...changedKeys(asWritten(before), asWritten(after)).filter((key) => !DERIVED.includes(key)),
      ...(isReordered ? [DRAW_ORDER] : []),
    ],
  };
}

/** Moves come after other changes, since Settle makes many small ones. */
export function differencesIn({ added, removed, changed, settings }: SceneDiff): Difference[] {
  const isMove = ({ keys }: { keys: string[] }): number =>
    Number(keys.every((key) => key === 'position' || key === 'rotation'));
  return [
    ...added.map((id): Difference => ({ kind: 'added', id })),
    ...removed.map((id): Difference => ({ kind: 'removed', id })),
    ...changed
      .toSorted((a, b) => isMove(a) - isMove(b))
      .map((each): Difference => ({ kind: 'changed', ...each })),
    ...settings.map((key): Difference => ({ kind: 'setting', key })),
  ];
}
