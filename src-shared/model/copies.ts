import { compareText } from '../math/scalar.ts';
import type { NewId } from './create.ts';
import { copyGoal, goalsAmong } from './goal-copies.ts';
import { hierarchyOf } from './groups.ts';
import { missingNamesOf, type NameSource } from './missing-names.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import { idsUsedBy, remapReferences } from './references.ts';
import { byId, type ObjectType, type Rule, type Scene, type SceneObject } from './scene.ts';

function withId(object: SceneObject, id: string): SceneObject {
  if (!isPlaceholder(object)) return { ...object, stage_object_id: id };
  return { ...object, stage_object_id: id, entry: { ...object.entry, stage_object_id: id } };
}

/** A part of a scene that can be copied: objects, their rules and goals, and the names of what they use outside it. */
export type Fragment = Pick<Scene, 'objects' | 'rules' | 'goals' | 'missing_names'>;

/** The rules that name some of these objects, and none of the scene's others. */
export function rulesAmong(scene: Fragment, objects: SceneObject[]): Rule[] {
  const [all, chosen] = [hierarchyOf(scene.objects).byId, hierarchyOf(objects).byId];
  return scene.rules.filter((rule) => {
    const ids = idsUsedBy(rule).filter((id) => all.has(id));
    return ids.length > 0 && ids.every((id) => chosen.has(id));
  });
}

export function fragmentOf(level: NameSource & { scene: Fragment }, objects: SceneObject[]): Fragment {
  const goals = goalsAmong(level.scene, objects);
  const content = { objects, rules: rulesAmong(level.scene, objects), ...(goals.length > 0 && { goals }) };
  const names = missingNamesOf(content, level);
  return names ? { ...content, missing_names: names } : content;
}

/**
 * A run builds its bodies and joints in id order, and the order nudges how a chain hangs. So within each type the new ids
 * sort as the old ones do, and a copy rests wherever its original did.
 */
function newIdsFor(objects: SceneObject[], newId: NewId): Map<string, string> {
  const fresh = new Map<ObjectType, string[]>(objects.map(({ type }) => [type, []]));
  for (const { type } of objects) fresh.get(type)!.push(newId(type));
  for (const ids of fresh.values()) ids.sort((a, b) => compareText(b, a));
  return new Map(
    objects.toSorted(byId).map(({ type, stage_object_id: id }) => [id, fresh.get(type)!.pop()!]),
  );
}

/** A copy under new ids. What refers to one of its objects refers, in the copy, to that object's copy. */
export function copyFragment(fragment: Fragment, newId: NewId): Fragment {
  const ids = newIdsFor(fragment.objects, newId);
  const copied = (id: string): string => ids.get(id) ?? id;
  return {
    ...fragment,
    objects: fragment.objects.map((object) =>
      remapReferences(withId(object, copied(object.stage_object_id)), copied),
    ),
    rules: fragment.rules.map((rule) => remapReferences({ ...rule, id: newId('rule') }, copied)),
    ...(fragment.goals && { goals: fragment.goals.map((goal) => copyGoal(goal, copied)) }),
  };
}
