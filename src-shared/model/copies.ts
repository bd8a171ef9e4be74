import type { NewId } from './create.ts';
import type { SceneObject } from './scene.ts';

function withId(object: SceneObject, id: string): SceneObject {
  if (object.type !== 'placeholder') return { ...object, stage_object_id: id };
  return { ...object, stage_object_id: id, entry: { ...object.entry, stage_object_id: id } };
}

/** Copies under new ids. Where one of the objects refers to another, its copy refers to the other's copy. */
export function copyObjects(objects: SceneObject[], newId: NewId): SceneObject[] {
  const ids = new Map(objects.map((object) => [object.stage_object_id, newId(object.type)]));
  const copied = (id: string): string => ids.get(id) ?? id;
  return objects.map((original) => {
    const object = withId(original, copied(original.stage_object_id));
    if (object.type === 'placeholder') return object;
    if (object.parent !== undefined) object.parent = copied(object.parent);
    if (object.type === 'prop' && object.response?.movement_target)
      object.response = { ...object.response, movement_target: copied(object.response.movement_target) };
    if (object.type === 'stickman') {
      object.actions = object.actions.map((action) =>
        action.object === undefined ? action : { ...action, object: copied(action.object) },
      );
    }
    return object;
  });
}
