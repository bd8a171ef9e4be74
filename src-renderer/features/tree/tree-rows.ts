import { viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf, groupsAround, type GroupHierarchy } from '../../../src-shared/model/groups.ts';
import { kindLabel } from '../../../src-shared/model/naming.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { Catalogue, SceneObject } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';

/** The parent id of top-level objects. No object has an empty id. */
export const TOP = '';

export interface TreeRow {
  id: string;
  object: SceneObject;
  parent: string;
  depth: number;
  /** Among its siblings, from 1. */
  position: number;
  siblings: number;
  /** Undefined for anything but a group. */
  expanded: boolean | undefined;
}

export const parentIn = (hierarchy: GroupHierarchy, id: string): string =>
  hierarchy.parentOf.get(id)?.stage_object_id ?? TOP;

/** The children of the level and of each group, front first. A group stands where its foremost member does. */
export function branchesOf(objects: SceneObject[]): Map<string, SceneObject[]> {
  const hierarchy = hierarchyOf(objects);
  const branches = new Map<string, SceneObject[]>([[TOP, []]]);
  for (const leaf of objects.toReversed()) {
    if (hierarchy.membersOf.has(leaf.stage_object_id)) continue;
    for (let child: SceneObject | undefined = leaf; child;) {
      const parent = parentIn(hierarchy, child.stage_object_id);
      const siblings = branches.get(parent);
      if (siblings) siblings.push(child);
      else branches.set(parent, [child]);
      child = siblings ? undefined : hierarchy.byId.get(parent);
    }
  }
  return branches;
}

/** The objects whose name, kind, material or id holds every word. */
export function matchesOf(objects: SceneObject[], catalogue: Catalogue, search: string): Set<string> {
  const words = search.toLowerCase().split(/\s+/);
  const matches = new Set<string>();
  for (const object of objects) {
    const { name = '', material = '' } = object as { name?: string; material?: string };
    const madeOf = material && `${material} ${entryOf(catalogue.tuning, 'materials', material).name}`;
    const text = `${name} ${kindLabel(object, catalogue)} ${madeOf} ${object.stage_object_id}`.toLowerCase();
    if (words.every((word) => text.includes(word))) matches.add(object.stage_object_id);
  }
  return matches;
}

/** The ids of the groups that must be open for these objects to show. */
export function groupsHolding(hierarchy: GroupHierarchy, ids: Iterable<string>): Set<string> {
  const holders = new Set<string>();
  for (const id of ids) {
    if (holders.has(parentIn(hierarchy, id))) continue;
    for (const group of groupsAround(hierarchy, id)) holders.add(group.stage_object_id);
  }
  return holders;
}

/** What the tree shows. A search shows its matches, inside the groups that hold them. */
export function rowsOf(objects: SceneObject[], opened: Set<string>, matches: Set<string> | null): TreeRow[] {
  const branches = branchesOf(objects);
  const holders = matches && groupsHolding(hierarchyOf(objects), matches);
  const rows: TreeRow[] = [];
  // Use an explicit stack, because deeply nested groups could overflow the call stack.
  const waiting: TreeRow[] = [];
  const enter = (parent: string, depth: number): void => {
    const all = branches.get(parent) ?? [];
    const filters = holders && (parent === TOP || holders.has(parent));
    const shown = filters ? all.filter(({ stage_object_id: id }) => matches.has(id) || holders.has(id)) : all;
    for (let position = shown.length; position > 0; position--) {
      const object = shown[position - 1]!;
      const id = object.stage_object_id;
      const expanded = isGroup(object) ? opened.has(id) || (holders?.has(id) ?? false) : undefined;
      waiting.push({ id, object, parent, depth, position, siblings: shown.length, expanded });
    }
  };
  enter(TOP, 0);
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row);
    if (row.expanded) enter(row.id, row.depth + 1);
  }
  return rows;
}

const SHOWN_KEYS = [
  'stage_object_id',
  'type',
  'name',
  'parent',
  'hidden',
  'locked',
  'asset_id',
  'material',
  'kind',
];

const NO_LEVEL = viewOfAssets({});

function looksAlike(a: SceneObject, b: SceneObject): boolean {
  if (a === b) return true;
  // A prop's label follows from its `asset_id`, so the assets are not needed to compare labels.
  return (
    SHOWN_KEYS.every((key) => Reflect.get(a, key) === Reflect.get(b, key)) &&
    kindLabel(a, NO_LEVEL) === kindLabel(b, NO_LEVEL)
  );
}

/** Returns the previous list while the tree would look the same, so that moving objects does not re-render it. */
export function steadyOutline(): (objects: SceneObject[]) => SceneObject[] {
  let shown: SceneObject[] = [];
  let seen = shown;
  return (objects) => {
    if (objects === seen) return shown;
    if (objects.length !== seen.length || !objects.every((object, index) => looksAlike(object, seen[index]!)))
      shown = objects;
    seen = objects;
    return shown;
  };
}
