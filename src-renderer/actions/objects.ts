import type { Vec } from '../../src-shared/math/vec.ts';
import { grouped, outermost, ungrouped, withoutObjects } from '../../src-shared/model/groups.ts';
import type { SceneObject } from '../../src-shared/model/scene.ts';
import { roomLeft } from '../state/additions.ts';
import { edit, newId, replacing } from '../state/edits.ts';
import { notify } from '../state/notices.ts';
import { currentFamily, idsOf, movableObjects, selectedWithMembers } from '../state/selection.ts';
import { currentLevel, currentSelection, selectedObjects } from '../state/workspace.ts';
import { movedAll } from '../tools/transform.ts';
import { deleteCorner, hasChosenCorner, nudgeCorner } from './corners.ts';
import { deletableAmong, explainLocks, lockedAmong } from './locks.ts';

/** Changes each selected object, as one undo step. Repeats with the same `mergeKey` join it. */
export function changeSelected(
  label: string,
  change: (object: SceneObject) => SceneObject,
  mergeKey: string | null = null,
): void {
  edit(label, replacing(selectedObjects().map(change)), mergeKey);
}

/** Swaps in another list of objects, as one undo step. */
export function setObjects(label: string, objects: SceneObject[], selection = currentSelection()): void {
  edit(label, (draft) => {
    draft.scene.objects = objects;
    draft.selection = selection;
  });
}

export function nudge(shift: Vec): void {
  if (hasChosenCorner()) return nudgeCorner(shift);
  const objects = movableObjects();
  if (objects.length === 0) notify('What is locked or hidden does not move.');
  else edit('Nudge', replacing(movedAll(objects, shift)), 'nudge');
}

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
  return roomLeft() > 0 && selectedObjects().some(({ type }) => type !== 'placeholder');
}

export function groupSelected(): void {
  if (!canGroup()) return;
  const members = idsOf(selectedObjects().filter(({ type }) => type !== 'placeholder'));
  const id = newId('group');
  setObjects('Group', grouped(currentLevel()!.scene.objects, members, id), [id]);
}

/** A locked group stays, since its lock would go with it. */
export function ungroupSelected(): void {
  const family = currentFamily();
  const chosen = outermost(family, currentSelection());
  const groups = chosen.map((id) => family.byId.get(id)!).filter(({ type }) => type === 'group');
  const opened = new Set(idsOf(groups));
  for (const id of idsOf(lockedAmong(groups))) opened.delete(id);
  explainLocks(groups, 'ungrouped');
  if (opened.size === 0) return;
  const freed = chosen.flatMap((id) => (opened.has(id) ? idsOf(family.membersOf.get(id) ?? []) : id));
  setObjects('Ungroup', ungrouped(currentLevel()!.scene.objects, [...opened]), freed);
}

/** An empty name brings back the name of its kind. */
export function renameObject(object: SceneObject, name: string): void {
  if (object.type !== 'placeholder')
    edit('Rename', replacing([{ ...object, name: name.trim() || undefined }]));
}
