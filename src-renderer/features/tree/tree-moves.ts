import {
  hasFlag,
  hierarchyOf,
  outermost,
  withMembers,
  withoutObjects,
  withParent,
} from '../../../src-shared/model/groups.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { branchesOf, groupsHolding, parentIn, TOP } from './tree-rows.ts';

/** A drop position in the tree: just above or below a row, or first inside a group. Higher rows are drawn in front. */
export interface Place {
  side: 'above' | 'below' | 'inside';
  id: string;
}

export type Direction = 'up' | 'down' | 'in' | 'out';

/** Objects cannot be moved beside or into themselves. */
export function canMoveTo(objects: SceneObject[], ids: string[], { id }: Place): boolean {
  const hierarchy = hierarchyOf(objects);
  return hierarchy.byId.has(id) && !withMembers(hierarchy, ids).has(id);
}

/** The index at which to insert the moved objects. `rest` is the list without them. */
function indexFor(rest: SceneObject[], { side, id }: Place): number {
  const hierarchy = hierarchyOf(rest);
  const inFrontOf = (other: string): number => {
    const whole = withMembers(hierarchy, [other]);
    return rest.findLastIndex(({ stage_object_id: at }) => whole.has(at) && !hierarchy.membersOf.has(at)) + 1;
  };
  if (side !== 'below') return inFrontOf(id);
  const siblings = branchesOf(rest).get(parentIn(hierarchy, id))!;
  const behind = siblings[siblings.indexOf(hierarchy.byId.get(id)!) + 1];
  const whole = withMembers(hierarchy, [id]);
  const backmost = rest.findIndex(({ stage_object_id: at }) => whole.has(at));
  // A group's members may lie either side of its neighbour.
  return Math.max(backmost, behind ? inFrontOf(behind.stage_object_id) : 0);
}

/** Reparents and reorders. Groups take their members along, and a group that is left empty goes unless it is locked. */
export function movedTo(objects: SceneObject[], ids: string[], place: Place): SceneObject[] {
  if (!canMoveTo(objects, ids, place)) return objects;
  const hierarchy = hierarchyOf(objects);
  const parent = place.side === 'inside' ? place.id : parentIn(hierarchy, place.id);
  const heads = new Set(outermost(hierarchy, ids));
  const moving = withMembers(hierarchy, heads);
  // Break any cycle of parents first, or the move could close it somewhere else.
  const sound = objects.map((object) =>
    isGroup(object) && object.parent && !hierarchy.parentOf.has(object.stage_object_id)
      ? withParent(object, undefined)
      : object,
  );
  const staying = new Set(withoutObjects(sound, [...heads]));
  // The place may be in or beside a group that the move empties.
  const landmarks = new Set([place.id, ...groupsHolding(hierarchy, [place.id])]);
  const rest = sound.filter((object) => staying.has(object) || landmarks.has(object.stage_object_id));
  const block = sound
    .filter(({ stage_object_id: id }) => moving.has(id))
    .map((object) => (heads.has(object.stage_object_id) ? withParent(object, parent || undefined) : object));
  const index = indexFor(rest, place);
  const result = [...rest.slice(0, index), ...block, ...rest.slice(index)];
  const isEmptied = hierarchy.membersOf.has(place.id) && !hierarchyOf(result).membersOf.has(place.id);
  const isLocked = hasFlag(hierarchy, hierarchy.byId.get(place.id)!, 'locked');
  return isEmptied && !isLocked ? withoutObjects(result, [place.id]) : result;
}

/** The place one step from `from`, skipping other moved ids. `in` enters the group just above, or else just below. */
export function placeBeside(
  objects: SceneObject[],
  ids: string[],
  from: string,
  direction: Direction,
): Place | null {
  const hierarchy = hierarchyOf(objects);
  const parent = parentIn(hierarchy, from);
  if (direction === 'out') return parent === TOP ? null : { side: 'above', id: parent };
  const siblings = branchesOf(objects).get(parent)!;
  const at = siblings.indexOf(hierarchy.byId.get(from)!);
  const moving = new Set(ids);
  const stays = ({ stage_object_id: id }: SceneObject): boolean => !moving.has(id);
  const [above, below] = [siblings.slice(0, at).findLast(stays), siblings.slice(at).find(stays)];
  const [side, neighbour] = (
    {
      up: ['above', above],
      down: ['below', below],
      in: ['inside', [above, below].find((object) => isGroup(object))],
    } as const
  )[direction];
  return neighbour ? { side, id: neighbour.stage_object_id } : null;
}
