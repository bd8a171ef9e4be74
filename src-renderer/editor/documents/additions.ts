import { copyFragment, fragmentOf, type Fragment } from '../../../src-shared/model/copies.ts';
import { goalsJoined } from '../../../src-shared/model/goal-copies.ts';
import { goalSentence } from '../../../src-shared/model/goal-text.ts';
import { hierarchyOf, outermost } from '../../../src-shared/model/groups.ts';
import { withOwnJoints } from '../../../src-shared/model/joint-edits.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { notify } from '../../ui/notices.ts';
import { idsOf, selectedWithMembers } from '../selection/selection.ts';
import { adding, edit, newId, settingGoals } from './edits.ts';
import { projectNouns } from './project-tuning.ts';
import type { SceneMutation } from './scene-patches.ts';
import { currentLevel } from './workspace.ts';

/** Copies the objects with their rules and goals, with new ids. The caller must leave out the slingshot. */
export function copiesOf(objects: SceneObject[]): Fragment {
  return copyFragment(fragmentOf(currentLevel()!, objects), newId);
}

/** The objects with the joints that a copy of them takes along. Shows a notice if they are only joints. */
export function withJointsToCopy(chosen: SceneObject[]): SceneObject[] {
  const objects = withOwnJoints(chosen, currentLevel()!.scene.objects);
  if (objects.length === chosen.length || !objects.every(isGroup)) return objects;
  notify('A joint is copied with what it holds. Select that instead.');
  return [];
}

/** The selection with its members and joints, without the slingshot. Shows a notice if that leaves nothing. */
export function copyableSelection(): SceneObject[] {
  const objects = selectedWithMembers().filter((object) => !traitsOf(object).single);
  if (objects.some((object) => !isGroup(object))) return withJointsToCopy(objects);
  if (selectedWithMembers().length > objects.length)
    notify(`A level has one ${projectNouns().launcher.one}.`);
  return [];
}

/** How many more objects the open level can hold and still be saved. */
export function roomLeft(): number {
  return LIMITS.objects - currentLevel()!.scene.objects.length;
}

/**
 * Adds the objects and rules as one undo step, and selects the outermost objects. A member of a goal joins that goal.
 * `also` is applied in the same step.
 */
export function addObjects(label: string, fragment: Fragment, also?: SceneMutation): void {
  const { objects, rules, missing_names: names } = fragment;
  if (objects.length > roomLeft())
    return notify(`A level holds at most ${LIMITS.objects.toLocaleString('en-US')} objects.`, 'error');
  const { scene } = currentLevel()!;
  const goals = goalsJoined(scene, fragment);
  edit(label, (draft) => {
    adding(objects)(draft);
    for (const rule of rules) draft.scene.rules.push(rule);
    settingGoals(goals)(draft);
    if (names) draft.scene.missing_names = { ...draft.scene.missing_names, ...names };
    draft.selection = outermost(hierarchyOf(objects), idsOf(objects));
    also?.(draft);
  });
  // A new goal changes what wins the level, which nothing else about a paste or a stamp shows.
  for (const goal of goals?.slice(scene.goals?.length) ?? [])
    notify(`Added the goal “${goalSentence(goal, currentLevel()!)}”.`);
}
