import { hierarchyOf } from './groups.ts';
import { ownValue, sameData } from './json.ts';
import { objectLabel } from './naming.ts';
import { idsUsedBy } from './references.ts';
import type { Assets, Scene, TuningOverrides } from './scene.ts';
import { NO_TUNING } from './tuning.ts';

/** What is needed to look up an id's name. A `Level` satisfies it. */
export interface NameSource {
  scene: Pick<Scene, 'objects' | 'missing_names'>;
  assets: Assets;
  /** Without it, a project's own targets get the built-in names. */
  tuning?: TuningOverrides;
}

/** What the object with this id is called, or was called when it left the level. Undefined if that is not known. */
export function nameOfId(id: string, { scene, assets, tuning = NO_TUNING }: NameSource): string | undefined {
  const object = hierarchyOf(scene.objects).byId.get(id);
  return object ? objectLabel(object, { assets, tuning }) : ownValue(scene.missing_names ?? {}, id);
}

/** The ids that objects, rules and goals use, and that no object has. */
export function missingIds({
  objects,
  rules,
  goals = [],
}: Pick<Scene, 'objects' | 'rules' | 'goals'>): string[] {
  const { byId } = hierarchyOf(objects);
  return [...new Set([...objects, ...rules, ...goals].flatMap(idsUsedBy))].filter((id) => !byId.has(id));
}

/** A name for each missing id, from the scene itself or else the first source that has one. Undefined for none. */
export function missingNamesOf(
  scene: Pick<Scene, 'objects' | 'rules' | 'goals' | 'missing_names'>,
  ...sources: NameSource[]
): Scene['missing_names'] {
  const named = missingIds(scene).flatMap((id): [string, string][] => {
    const name = [{ scene, assets: {} }, ...sources].map((source) => nameOfId(id, source)).find(Boolean);
    return name === undefined ? [] : [[id, name]];
  });
  const names = named.length > 0 ? Object.fromEntries(named) : undefined;
  return sameData(names, scene.missing_names) ? scene.missing_names : names;
}

/** Formats an id for a message. Undefined if no name is known. */
export type Namer = (id: string) => string | undefined;

/** For messages about a file, whose reader will search it for the id. */
export const quoteId: Namer = (id) => JSON.stringify(id);

/** For messages in the editor, which never show an id. */
export function namesIn(level: NameSource): Namer {
  return (id) => {
    const name = nameOfId(id, level);
    return name === undefined ? undefined : `“${name}”`;
  };
}
