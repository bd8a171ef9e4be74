import { groupsAround, hasFlag, outermost } from '../../../src-shared/model/groups.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { isFlagged } from '../../editor/selection/object-flags.ts';
import { currentHierarchy, idsOf } from '../../editor/selection/selection.ts';
import { notify } from '../../ui/notices.ts';

/** The objects that are locked, directly or by a group that contains them. */
export function lockedAmong(objects: SceneObject[]): SceneObject[] {
  const hierarchy = currentHierarchy();
  return objects.filter((object) => hasFlag(hierarchy, object, 'locked'));
}

/** The objects that may be deleted. A group that contains something locked may not. */
export function deletableAmong(objects: SceneObject[]): SceneObject[] {
  const hierarchy = currentHierarchy();
  const staying = new Set(
    lockedAmong(objects).flatMap((object) => [object, ...groupsAround(hierarchy, object.stage_object_id)]),
  );
  return objects.filter((object) => !staying.has(object));
}

/** Tells the designer that the locked ones among these were left alone, and where the lock is. */
export function explainLocks(objects: SceneObject[], undone: 'deleted' | 'cut' | 'ungrouped'): void {
  const hierarchy = currentHierarchy();
  const [id, ...others] = outermost(hierarchy, idsOf(lockedAmong(objects)));
  if (id === undefined) return;
  if (others.length > 0)
    return notify(
      `${others.length + 1} objects are locked, so they were not ${undone}. Unlock them in the object list.`,
    );
  const named = (object: SceneObject): string => `“${objectLabel(object, currentLevel()!)}”`;
  const object = hierarchy.byId.get(id)!;
  const group = groupsAround(hierarchy, id).findLast((around) => isFlagged(around, 'locked'));
  notify(
    group
      ? `${named(object)} is in the locked group ${named(group)}, so it was not ${undone}. Unlock the group in the object list.`
      : `${named(object)} is locked, so it was not ${undone}. Unlock it in the object list.`,
  );
}
