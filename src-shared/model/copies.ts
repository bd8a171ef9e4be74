import type { NewId } from './create.ts';
import { hierarchyOf } from './groups.ts';
import { missingNamesOf } from './missing-names.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import { idsUsedBy, remapReferences } from './references.ts';
import type { Assets, Rule, Scene, SceneObject } from './scene.ts';

function withId(object: SceneObject, id: string): SceneObject {
  if (!isPlaceholder(object)) return { ...object, stage_object_id: id };
  return { ...object, stage_object_id: id, entry: { ...object.entry, stage_object_id: id } };
}

/** A part of a scene that can be copied: objects, the rules among them, and the names of what they use outside it. */
export type Fragment = Pick<Scene, 'objects' | 'rules' | 'missing_names'>;

/** The rules that name some of these objects, and none of the scene's others. */
export function rulesAmong(scene: Fragment, objects: SceneObject[]): Rule[] {
  const [all, chosen] = [hierarchyOf(scene.objects).byId, hierarchyOf(objects).byId];
  return scene.rules.filter((rule) => {
    const ids = idsUsedBy(rule).filter((id) => all.has(id));
    return ids.length > 0 && ids.every((id) => chosen.has(id));
  });
}

export function fragmentOf(level: { scene: Fragment; assets: Assets }, objects: SceneObject[]): Fragment {
  const content = { objects, rules: rulesAmong(level.scene, objects) };
  const names = missingNamesOf(content, level);
  return names ? { ...content, missing_names: names } : content;
}

/** A copy under new ids. What refers to one of its objects refers, in the copy, to that object's copy. */
export function copyFragment(fragment: Fragment, newId: NewId): Fragment {
  const ids = new Map(fragment.objects.map((object) => [object.stage_object_id, newId(object.type)]));
  const copied = (id: string): string => ids.get(id) ?? id;
  return {
    ...fragment,
    objects: fragment.objects.map((object) =>
      remapReferences(withId(object, copied(object.stage_object_id)), copied),
    ),
    rules: fragment.rules.map((rule) => remapReferences({ ...rule, id: newId('rule') }, copied)),
  };
}
