import {
  hierarchyOf,
  hasFlag,
  outermost,
  withMembers,
  type GroupHierarchy,
} from '../../../src-shared/model/groups.ts';
import { endIdsOf } from '../../../src-shared/model/joint-edits.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { currentDocument, currentSelection, useWorkspace } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';

const NOTHING: never[] = [];

export const idsOf = (objects: SceneObject[]): string[] => objects.map((object) => object.stage_object_id);

const objectsNow = (workspace = useWorkspace.getState()): SceneObject[] =>
  currentDocument(workspace)?.scene.objects ?? NOTHING;

export const currentHierarchy = (): GroupHierarchy => hierarchyOf(objectsNow());

const wholeOf = memoLast((objects: SceneObject[], selection: string[]): SceneObject[] => {
  if (selection.length === 0) return NOTHING;
  const ids = withMembers(hierarchyOf(objects), selection);
  return objects.filter((object) => ids.has(object.stage_object_id));
});

/** The selection and all that its groups hold, in draw order: what is copied and deleted. */
export function selectedWithMembers(workspace = useWorkspace.getState()): SceneObject[] {
  return wholeOf(objectsNow(workspace), currentSelection(workspace));
}

/** A joint that is selected beside an object that it holds moves with that object, and is no unit of its own. */
function withJointsAttached(units: SceneObject[][]): SceneObject[][] {
  if (!units.some(([first]) => isJoint(first))) return units;
  const unitOf = new Map(units.flatMap((unit) => unit.map((object) => [object.stage_object_id, unit])));
  return units.filter((unit) => {
    const holder =
      unit.every(isJoint) &&
      endIdsOf(unit[0]!).find((id) => unitOf.has(id) && !unitOf.get(id)!.every(isJoint));
    if (holder) unitOf.get(holder)!.push(...unit);
    return !holder;
  });
}

const unitsOf = memoLast((objects: SceneObject[], selection: string[]): SceneObject[][] => {
  const hierarchy = hierarchyOf(objects);
  const units = outermost(hierarchy, selection)
    .filter((id) => !hasFlag(hierarchy, hierarchy.byId.get(id)!, 'hidden'))
    .map((id) =>
      [...withMembers(hierarchy, [id])]
        .map((member) => hierarchy.byId.get(member)!)
        .filter((object) => !isGroup(object) && !hasFlag(hierarchy, object, 'locked')),
    )
    .filter((unit) => unit.length > 0);
  return withJointsAttached(units);
});

/**
 * What the tools may move: one list for each selected object or group. Locked objects are left out. A hidden object is
 * included only as a member of a visible group, so that the group stays together.
 */
export function movableUnits(workspace = useWorkspace.getState()): SceneObject[][] {
  return unitsOf(objectsNow(workspace), currentSelection(workspace));
}

const flattened = memoLast((whole: SceneObject[], units: SceneObject[][]): SceneObject[] => {
  const movable = new Set(units.flat());
  return whole.filter((object) => movable.has(object));
});

/** `movableUnits` as one list, in draw order. */
export function movableObjects(workspace = useWorkspace.getState()): SceneObject[] {
  return flattened(selectedWithMembers(workspace), movableUnits(workspace));
}
