import { goalsKeepingMembers } from '../../../src-shared/model/goal-edits.ts';
import { grouped, parentIdOf } from '../../../src-shared/model/groups.ts';
import { withOwnJoints } from '../../../src-shared/model/joint-edits.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { deleteObjects } from '../../../src-shared/model/references.ts';
import type { Rule, SceneObject } from '../../../src-shared/model/scene.ts';
import { roomLeft } from '../../editor/documents/additions.ts';
import { newId } from '../../editor/documents/edits.ts';
import { currentLevel, currentSelection, selectedObjects } from '../../editor/documents/workspace.ts';
import { chosenPart, setContent } from '../../editor/selection/edit-selection.ts';
import { idsOf, selectedWithMembers } from '../../editor/selection/selection.ts';
import { notify } from '../../ui/notices.ts';
import { deletableAmong, explainLocks } from './locks.ts';

/** Takes objects out of the level, with these rules. What is left of the selection stays selected. */
export function removeObjects(label: string, objects: SceneObject[], rules: Rule[] = []): void {
  if (objects.length === 0) return;
  const { scene } = currentLevel()!;
  const rest = deleteObjects(
    { ...scene, rules: scene.rules.filter((rule) => !rules.includes(rule)) },
    idsOf(objects),
  );
  const left = new Set(idsOf(rest.objects));
  setContent(
    label,
    rest,
    currentSelection().filter((id) => left.has(id)),
  );
  const emptied = (scene.goals?.length ?? 0) - (rest.goals?.length ?? 0);
  if (emptied > 0) notify(`Removed ${plural(emptied, 'goal')} that had nothing left.`);
}

export function deleteSelected(): void {
  const part = chosenPart();
  if (part) return part.remove();
  const objects = selectedWithMembers();
  explainLocks(objects, 'deleted');
  removeObjects('Delete', deletableAmong(objects));
}

/** A placeholder's entry is never changed, so it joins no group. */
export function canGroup(): boolean {
  return roomLeft() > 0 && selectedObjects().some((object) => !isPlaceholder(object));
}

/** The joints of the selection that lie beside it in the tree. One that is in some other group stays there. */
function jointsToGroup(): SceneObject[] {
  const parents = new Set(selectedObjects().map(parentIdOf));
  return withOwnJoints(selectedWithMembers(), currentLevel()!.scene.objects).filter(
    (object) => isJoint(object) && !object.locked && parents.has(object.parent),
  );
}

export function groupSelected(): void {
  if (!canGroup()) return;
  const members = idsOf([
    ...selectedObjects().filter((object) => !isPlaceholder(object)),
    ...jointsToGroup(),
  ]);
  const id = newId('group');
  const { scene } = currentLevel()!;
  const objects = grouped(scene.objects, members, id);
  setContent('Group', { objects, rules: scene.rules, goals: goalsKeepingMembers(scene, objects) }, [id]);
}
