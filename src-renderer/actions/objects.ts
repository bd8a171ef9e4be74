import { sizeOf } from '../../src-shared/math/bounds.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { grouped, outermost, ungrouped, withoutObjects } from '../../src-shared/model/groups.ts';
import type { SceneObject } from '../../src-shared/model/scene.ts';
import { addObjects, copiesOf, copyableSelection, roomLeft } from '../state/additions.ts';
import { edit, newId, replacing } from '../state/edits.ts';
import { notify } from '../state/notices.ts';
import { currentFamily, idsOf, movableObjects } from '../state/selection.ts';
import { currentLevel, currentSelection, selectedObjects } from '../state/workspace.ts';
import { GRID_STEP } from '../tools/snapping.ts';
import { boundsOfAll, carried, movedAll } from '../tools/transform.ts';
import { deleteCorner, hasChosenCorner, nudgeCorner } from './corners.ts';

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

export function deleteSelected(): void {
  if (hasChosenCorner()) return deleteCorner();
  setObjects('Delete', withoutObjects(currentLevel()!.scene.objects, currentSelection()), []);
}

/** The copies go beside the originals, on the same level and clear of them, so that they stand as they are. */
export function duplicateSelected(): void {
  const objects = copyableSelection();
  if (objects.length === 0) return;
  const [width] = sizeOf(boundsOfAll(objects, currentLevel()!.assets));
  addObjects('Duplicate', carried(copiesOf(objects), [Math.ceil(width / GRID_STEP + 2) * GRID_STEP, 0]));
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

export function ungroupSelected(): void {
  const family = currentFamily();
  const chosen = outermost(family, currentSelection());
  const isGroup = (id: string): boolean => family.byId.get(id)!.type === 'group';
  const freed = chosen.flatMap((id) => (isGroup(id) ? idsOf(family.membersOf.get(id) ?? []) : id));
  setObjects('Ungroup', ungrouped(currentLevel()!.scene.objects, chosen.filter(isGroup)), freed);
}

/** An empty name brings back the name of its kind. */
export function renameObject(object: SceneObject, name: string): void {
  if (object.type !== 'placeholder')
    edit('Rename', replacing([{ ...object, name: name.trim() || undefined }]));
}
