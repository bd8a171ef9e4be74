import { grouped, outermost, ungrouped, withoutObjects } from '../../../src-shared/model/groups.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { roomLeft } from '../../editor/documents/additions.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel, currentSelection, selectedObjects } from '../../editor/documents/workspace.ts';
import { setObjects } from '../../editor/selection/edit-selection.ts';
import { currentHierarchy, idsOf, selectedWithMembers } from '../../editor/selection/selection.ts';
import { deleteCorner, hasChosenCorner } from '../../objects/terrain/index.ts';
import { deletableAmong, explainLocks, lockedAmong } from './locks.ts';

/** Takes objects out of the level. What is left of the selection stays selected. */
export function removeObjects(label: string, objects: SceneObject[]): void {
  if (objects.length === 0) return;
  const rest = withoutObjects(currentLevel()!.scene.objects, idsOf(objects));
  const left = new Set(idsOf(rest));
  setObjects(
    label,
    rest,
    currentSelection().filter((id) => left.has(id)),
  );
}

export function deleteSelected(): void {
  if (hasChosenCorner()) return deleteCorner();
  const objects = selectedWithMembers();
  explainLocks(objects, 'deleted');
  removeObjects('Delete', deletableAmong(objects));
}

/** A placeholder's entry is never changed, so it joins no group. */
export function canGroup(): boolean {
  return roomLeft() > 0 && selectedObjects().some((object) => !isPlaceholder(object));
}

export function groupSelected(): void {
  if (!canGroup()) return;
  const members = idsOf(selectedObjects().filter((object) => !isPlaceholder(object)));
  const id = newId('group');
  setObjects('Group', grouped(currentLevel()!.scene.objects, members, id), [id]);
}

/** A locked group stays, since its lock would go with it. */
export function ungroupSelected(): void {
  const hierarchy = currentHierarchy();
  const chosen = outermost(hierarchy, currentSelection());
  const groups = chosen.map((id) => hierarchy.byId.get(id)!).filter(isGroup);
  const opened = new Set(idsOf(groups));
  for (const id of idsOf(lockedAmong(groups))) opened.delete(id);
  explainLocks(groups, 'ungrouped');
  if (opened.size === 0) return;
  const freed = chosen.flatMap((id) => (opened.has(id) ? idsOf(hierarchy.membersOf.get(id) ?? []) : id));
  setObjects('Ungroup', ungrouped(currentLevel()!.scene.objects, [...opened]), freed);
}
