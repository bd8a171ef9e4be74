import { DRAW_ORDER, type Difference } from './diff.ts';
import { groupsAround, hierarchyOf, parentIdOf, ungrouped, withParent } from './groups.ts';
import { ownValue, withValueAt, type Json, type JsonObject } from './json.ts';
import { isGroup } from './objects/group.ts';
import { isProp } from './objects/prop.ts';
import { deleteObjects, referencesOf } from './references.ts';
import { findAsset, type Scene, type SceneObject } from './scene.ts';

/** An object that is gone returns to its place among those that are left. */
function withObject(objects: SceneObject[], object: SceneObject, old: SceneObject[]): SceneObject[] {
  const places = new Map(objects.map((each, index) => [each.stage_object_id, index]));
  const place = places.get(object.stage_object_id);
  if (place !== undefined) return objects.with(place, object);
  const behind = old.slice(0, old.indexOf(object)).findLast((each) => places.has(each.stage_object_id));
  return objects.toSpliced(behind ? places.get(behind.stage_object_id)! + 1 : 0, 0, object);
}

/** Also brings back what the object cannot do without: its group, a joint's ends, and a prop that the level carried. */
function restored(scene: Scene, old: Scene, id: string): Scene {
  const object = hierarchyOf(old.objects).byId.get(id)!;
  const parent = parentIdOf(object) ?? '';
  const wouldLoop = groupsAround(hierarchyOf(scene.objects), parent).some(
    (group) => group.stage_object_id === id,
  );
  const objects = withObject(scene.objects, wouldLoop ? withParent(object, undefined) : object, old.objects);
  const assetId = isProp(object) ? object.asset_id : '';
  const carried = !findAsset(scene.assets, assetId) && findAsset(old.assets, assetId);
  const withIt = { ...scene, objects, ...(carried && { assets: { ...scene.assets, [assetId]: carried } }) };
  return referencesOf(object).reduce((current, { id: needed = '', onMissing, path }) => {
    const isLacking =
      !hierarchyOf(current.objects).byId.has(needed) && hierarchyOf(old.objects).byId.has(needed);
    return isLacking && (onMissing === 'delete' || path[0] === 'parent')
      ? restored(current, old, needed)
      : current;
  }, withIt);
}

function withoutAdded(scene: Scene, id: string): Scene {
  // A new group's members were there before, and stay.
  const objects = isGroup(hierarchyOf(scene.objects).byId.get(id))
    ? ungrouped(scene.objects, [id])
    : scene.objects;
  const { goals, ...rest } = deleteObjects({ ...scene, objects }, [id]);
  const { goals: _before, ...settings } = scene;
  return { ...settings, ...rest, ...(goals?.length && { goals }) };
}

/** The objects that were there before swap places among themselves, and new ones stay where they are. */
function inOldOrder({ objects }: Scene, old: Scene): SceneObject[] {
  const [now, then] = [hierarchyOf(objects).byId, hierarchyOf(old.objects).byId];
  const order = [...then.keys()].flatMap((id) => now.get(id) ?? []).reverse();
  return objects.map((object) => (then.has(object.stage_object_id) ? order.pop()! : object));
}

function withOldSetting(scene: Scene, old: Scene, key: string): Scene {
  if (key === DRAW_ORDER) return { ...scene, objects: inOldOrder(scene, old) };
  if (Object.hasOwn(old, key) || Object.hasOwn(scene, key))
    return withValueAt(scene, [key], ownValue<Json>(old as unknown as JsonObject, key));
  const { extra: before = {}, ...rest } = scene;
  const extra = withValueAt(before, [key], ownValue(old.extra ?? {}, key));
  return Object.keys(extra).length > 0 ? { ...rest, extra } : rest;
}

/** The scene with one of its differences from an older version taken back. */
export function reverted(scene: Scene, old: Scene, difference: Difference): Scene {
  if (difference.kind === 'setting') return withOldSetting(scene, old, difference.key);
  return difference.kind === 'added'
    ? withoutAdded(scene, difference.id)
    : restored(scene, old, difference.id);
}
