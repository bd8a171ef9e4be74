import { isGroup } from './objects/group.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import type { Group, SceneObject } from './scene.ts';

/** The group structure of a list of objects. A parent that is missing, is not a group or forms a cycle is ignored. */
export interface GroupHierarchy {
  byId: Map<string, SceneObject>;
  parentOf: Map<string, Group>;
  /** In draw order. */
  membersOf: Map<string, SceneObject[]>;
}

const hierarchies = new WeakMap<SceneObject[], GroupHierarchy>();

export function parentIdOf(object: SceneObject): string | undefined {
  return isPlaceholder(object) ? undefined : object.parent;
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

/** Lists of objects are immutable, so each one's hierarchy is worked out once. */
export function hierarchyOf(objects: SceneObject[]): GroupHierarchy {
  const known = hierarchies.get(objects);
  if (known) return known;
  const hierarchy: GroupHierarchy = { byId: new Map(), parentOf: new Map(), membersOf: new Map() };
  for (const object of objects) hierarchy.byId.set(object.stage_object_id, object);
  for (const object of objects) {
    const parent = hierarchy.byId.get(parentIdOf(object) ?? '');
    if (isGroup(parent)) hierarchy.parentOf.set(object.stage_object_id, parent);
  }
  cutLoops(hierarchy.parentOf);
  for (const id of hierarchy.parentOf.keys()) {
    const { stage_object_id: parent } = hierarchy.parentOf.get(id)!;
    if (!hierarchy.membersOf.has(parent)) hierarchy.membersOf.set(parent, []);
    hierarchy.membersOf.get(parent)!.push(hierarchy.byId.get(id)!);
  }
  hierarchies.set(objects, hierarchy);
  return hierarchy;
}

/** The groups that contain an object, innermost first. */
export function groupsAround({ parentOf }: GroupHierarchy, id: string): Group[] {
  const groups: Group[] = [];
  for (let group = parentOf.get(id); group; group = parentOf.get(group.stage_object_id)) groups.push(group);
  return groups;
}

/** The ids given, and those of all that their groups hold, however deep. */
export function withMembers({ membersOf }: GroupHierarchy, ids: Iterable<string>): Set<string> {
  const all = new Set(ids);
  for (const id of all) for (const member of membersOf.get(id) ?? []) all.add(member.stage_object_id);
  return all;
}

/** Whether the object, or any group around it, is hidden or locked. */
export function hasFlag(hierarchy: GroupHierarchy, object: SceneObject, flag: 'hidden' | 'locked'): boolean {
  if (isPlaceholder(object)) return false;
  if (object[flag]) return true;
  return (
    object.parent !== undefined &&
    groupsAround(hierarchy, object.stage_object_id).some((group) => group[flag])
  );
}

/** Those of the ids that exist and are not inside another of them. */
export function outermost(hierarchy: GroupHierarchy, ids: string[]): string[] {
  const given = new Set(ids);
  return ids.filter(
    (id) =>
      hierarchy.byId.has(id) &&
      !groupsAround(hierarchy, id).some((group) => given.has(group.stage_object_id)),
  );
}

export function withParent(object: SceneObject, parent: string | undefined): SceneObject {
  if (isPlaceholder(object)) return object;
  const { parent: _before, ...free } = object;
  return parent === undefined ? free : { ...free, parent };
}

/** Removes the objects, all that their groups hold, and each group that this leaves empty, unless it is locked. */
export function withoutObjects(objects: SceneObject[], ids: string[]): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const gone = withMembers(hierarchy, ids);
  const lost = new Map<string, number>();
  for (const id of gone) {
    const group = hierarchy.parentOf.get(id);
    if (!group || hasFlag(hierarchy, group, 'locked')) continue;
    const parent = group.stage_object_id;
    lost.set(parent, (lost.get(parent) ?? 0) + 1);
    if (lost.get(parent) === hierarchy.membersOf.get(parent)!.length) gone.add(parent);
  }
  return objects.filter((object) => !gone.has(object.stage_object_id));
}

/** Puts the objects in a new group, inside the nearest one that holds them all. Draw order stays as it is. */
export function grouped(objects: SceneObject[], ids: string[], groupId: string): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const members = new Set(outermost(hierarchy, ids));
  const lineages = [...members].map((id) => groupsAround(hierarchy, id));
  const home = lineages[0]?.find((group) => lineages.every((lineage) => lineage.includes(group)));
  const joined = objects
    .map((object) => (members.has(object.stage_object_id) ? withParent(object, groupId) : object))
    .toSpliced(
      objects.findLastIndex((object) => members.has(object.stage_object_id)) + 1,
      0,
      withParent({ type: 'group', stage_object_id: groupId }, home?.stage_object_id),
    );
  const { membersOf } = hierarchyOf(joined);
  const left = new Set(
    lineages.flatMap(([nearest]) =>
      nearest && !hasFlag(hierarchy, nearest, 'locked') ? nearest.stage_object_id : [],
    ),
  );
  return withoutObjects(
    joined,
    [...left].filter((id) => !membersOf.has(id)),
  );
}

/** Removes the groups, and hands their members to the groups around them. */
export function ungrouped(objects: SceneObject[], groupIds: string[]): SceneObject[] {
  const hierarchy = hierarchyOf(objects);
  const gone = new Set(groupIds);
  const stays = ({ stage_object_id: id }: SceneObject): boolean => !gone.has(id);
  return objects.filter(stays).map((object) => {
    const around = groupsAround(hierarchy, object.stage_object_id);
    return around[0] && !stays(around[0]) ? withParent(object, around.find(stays)?.stage_object_id) : object;
  });
}
