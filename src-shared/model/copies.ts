import type { NewId } from './create.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import { remapReferences } from './references.ts';
import type { SceneObject } from './scene.ts';

function withId(object: SceneObject, id: string): SceneObject {
  if (!isPlaceholder(object)) return { ...object, stage_object_id: id };
  return { ...object, stage_object_id: id, entry: { ...object.entry, stage_object_id: id } };
}

/** Copies under new ids. Where one of the objects refers to another, its copy refers to the other's copy. */
export function copyObjects(objects: SceneObject[], newId: NewId): SceneObject[] {
  const ids = new Map(objects.map((object) => [object.stage_object_id, newId(object.type)]));
  const copied = (id: string): string => ids.get(id) ?? id;
  return objects.map((object) => remapReferences(withId(object, copied(object.stage_object_id)), copied));
}
