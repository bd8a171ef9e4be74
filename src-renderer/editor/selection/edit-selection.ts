import { original } from 'immer';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Fragment } from '../../../src-shared/model/copies.ts';
import { followMoves } from '../../../src-shared/model/follow-moves.ts';
import { goalsAfter } from '../../../src-shared/model/goal-edits.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { notify } from '../../ui/notices.ts';
import { edit, replacing, settingGoals } from '../documents/edits.ts';
import { currentLevel, currentSelection, selectedObjects } from '../documents/workspace.ts';
import { contributions, type ChosenPart } from '../features.ts';
import { applying } from '../tools/apply-moves.ts';
import { movedAll } from '../tools/transform.ts';
import { movableObjects } from './selection.ts';

/** Changes each selected object, as one undo step. Repeats with the same `mergeKey` join it. */
export function changeSelected(
  label: string,
  change: (object: SceneObject) => SceneObject,
  mergeKey: string | null = null,
): void {
  const changed = selectedObjects().map(change);
  const shifted = changed.filter((object, index) => {
    const before = selectedObjects()[index]!;
    return 'position' in object && 'position' in before && !sameData(object.position, before.position);
  });
  const followers = followMoves(currentLevel()!.scene.objects, [{ objects: shifted }]);
  edit(label, replacing([...changed, ...followers]), mergeKey);
}

/** Swaps in another list of objects, as one undo step. A goal on a group that this removes takes its members. */
export function setObjects(label: string, objects: SceneObject[], selection = currentSelection()): void {
  const { scene } = currentLevel()!;
  setContent(label, { objects, rules: scene.rules, goals: goalsAfter(scene, objects) }, selection);
}

/** Swaps in other objects, rules and goals, as one undo step. */
export function setContent(label: string, { objects, rules, goals }: Fragment, selection: string[]): void {
  edit(label, (draft) => {
    draft.scene.objects = objects;
    if (!sameData(rules, original(draft.scene).rules)) draft.scene.rules = rules;
    settingGoals(goals)(draft);
    draft.selection = selection;
  });
}

export function chosenPart(): ChosenPart | undefined {
  return contributions('chosenPart')
    .map((chosen) => chosen())
    .find(Boolean);
}

export function nudge(shift: Vec): void {
  const part = chosenPart();
  if (part) return part.nudge(shift);
  const objects = movableObjects();
  if (objects.length === 0) notify('What is locked or hidden does not move.');
  else edit('Nudge', applying([movedAll(objects, shift)]), 'nudge');
}

/** An empty name removes the name, so that the object is labelled by its kind again. */
export function renameObject(object: SceneObject, name: string): void {
  if (!isPlaceholder(object)) edit('Rename', replacing([{ ...object, name: name.trim() || undefined }]));
}
