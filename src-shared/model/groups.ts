import type { Group, SceneObject } from './scene.ts';

/** Who is in which group. A parent that is missing, is no group, or leads back to the object counts as none. */
export interface Family {
  byId: Map<string, SceneObject>;
  parentOf: Map<string, Group>;
  /** In draw order. */
  membersOf: Map<string, SceneObject[]>;
}

const families = new WeakMap<SceneObject[], Family>();

export function parentIdOf(object: SceneObject): string | undefined {
  return object.type === 'placeholder' ? undefined : object.parent;
}

function cutLoops(parentOf: Map<string, Group>): void {
  const walkOf = new Map<string, string>();
  for (const start of [...parentOf.keys()].sort()) {
    let id: string | undefined = start;
    while (id !== undefined && !walkOf.has(id)) {
      walkOf.set(id, start);
      id = parentOf.get(id)?.stage_object_id;
    }
    if (id !== undefined && walkOf.get(id) === start) parentOf.delete(id);
  }
}

/** Lists of objects are immutable, so each one's family is worked out once. */
export function familyOf(objects: SceneObject[]): Family {
  const known = families.get(objects);
  if (known) return known;
  const family: Family = { byId: new Map(), parentOf: new Map(), membersOf: new Map() };
  for (const object of objects) family.byId.set(object.stage_object_id, object);
  for (const object of objects) {
    const parent = family.byId.get(parentIdOf(object) ?? '');
    if (parent?.type === 'group') family.parentOf.set(object.stage_object_id, parent);
  }
  cutLoops(family.parentOf);
  for (const id of family.parentOf.keys()) {
    const { stage_object_id: parent } = family.parentOf.get(id)!;
    if (!family.membersOf.has(parent)) family.membersOf.set(parent, []);
    family.membersOf.get(parent)!.push(family.byId.get(id)!);
  }
  families.set(objects, family);
  return family;
}

/** Nearest first. */
export function groupsAround({ parentOf }: Family, id: string): Group[] {
  const groups: Group[] = [];
  for (let group = parentOf.get(id); group; group = parentOf.get(group.stage_object_id)) groups.push(group);
  return groups;
}

/** The ids given, and those of all that their groups hold, however deep. */
export function withMembers({ membersOf }: Family, ids: Iterable<string>): Set<string> {
  const all = new Set(ids);
  for (const id of all) for (const member of membersOf.get(id) ?? []) all.add(member.stage_object_id);
  return all;
}

/** Whether the object, or any group around it, is hidden or locked. */
export function hasFlag(family: Family, object: SceneObject, flag: 'hidden' | 'locked'): boolean {
  if (object.type === 'placeholder') return false;
  if (object[flag]) return true;
  return (
    object.parent !== undefined && groupsAround(family, object.stage_object_id).some((group) => group[flag])
  );
}
