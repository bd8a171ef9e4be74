import { familyOf, hasFlag, outermost, withMembers, type Family } from '../../../src-shared/model/groups.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { currentDocument, currentSelection, useWorkspace } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';

const NOTHING: never[] = [];

export const idsOf = (objects: SceneObject[]): string[] => objects.map((object) => object.stage_object_id);

const objectsNow = (workspace = useWorkspace.getState()): SceneObject[] =>
  currentDocument(workspace)?.scene.objects ?? NOTHING;

export const currentFamily = (): Family => familyOf(objectsNow());

const wholeOf = memoLast((objects: SceneObject[], selection: string[]): SceneObject[] => {
  if (selection.length === 0) return NOTHING;
  const ids = withMembers(familyOf(objects), selection);
  return objects.filter((object) => ids.has(object.stage_object_id));
});

/** The selection and all that its groups hold, in draw order: what is copied and deleted. */
export function selectedWithMembers(workspace = useWorkspace.getState()): SceneObject[] {
  return wholeOf(objectsNow(workspace), currentSelection(workspace));
}

const unitsOf = memoLast((objects: SceneObject[], selection: string[]): SceneObject[][] => {
  const family = familyOf(objects);
  return outermost(family, selection)
    .filter((id) => !hasFlag(family, family.byId.get(id)!, 'hidden'))
    .map((id) =>
      [...withMembers(family, [id])]
        .map((member) => family.byId.get(member)!)
        .filter((object) => object.type !== 'group' && !hasFlag(family, object, 'locked')),
    )
    .filter((unit) => unit.length > 0);
});

/**
 * What the tools may move: a list for each selected object or group. Nothing locked is in it. A hidden
 * object is only as a member of a visible group, which would otherwise come apart unseen.
 */
export function movableUnits(workspace = useWorkspace.getState()): SceneObject[][] {
  return unitsOf(objectsNow(workspace), currentSelection(workspace));
}

const flattened = memoLast((whole: SceneObject[], units: SceneObject[][]): SceneObject[] => {
  const movable = new Set(units.flat());
  return whole.filter((object) => movable.has(object));
});

/** The same as one list, in draw order. */
export function movableObjects(workspace = useWorkspace.getState()): SceneObject[] {
  return flattened(selectedWithMembers(workspace), movableUnits(workspace));
}
