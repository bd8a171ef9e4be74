import { withMembers, type GroupHierarchy } from './groups.ts';
import { isGroup } from './objects/group.ts';
import { actorOf } from './objects/index.ts';
import { isJoint } from './objects/joint.ts';
import { isStickman } from './objects/stickman.ts';
import { conditionRole, TRIGGER_KEYS, triggerRole } from './rules.ts';
import { byId, type Condition, type SceneObject, type Trigger } from './scene.ts';
import type { Role } from './targets.ts';

export function waitsForAll({ on, all }: Trigger): boolean {
  return all === true && TRIGGER_KEYS[on].includes('all');
}

/** The key that names what `all` waits for. In a collision that is `object` if it is a group, and else the other side. */
export function awaitedKey({ on, object }: Trigger, hierarchy: GroupHierarchy): 'object' | 'other' {
  if (on === 'collision') return isGroup(hierarchy.byId.get(object ?? '')) ? 'object' : 'other';
  return on === 'enter' ? 'other' : 'object';
}

/** Whether the trigger names several things that `all` could wait for. Projectiles are not among a level's objects. */
export function namesSeveral(when: Trigger, hierarchy: GroupHierarchy): boolean {
  if (!TRIGGER_KEYS[when.on].includes('all')) return false;
  const id = when[awaitedKey(when, hierarchy)];
  if (id !== undefined) return isGroup(hierarchy.byId.get(id));
  return !TRIGGER_KEYS[when.on].includes('any') || (when.any !== undefined && when.any !== 'bird');
}

function membersOf(id: string, { fits }: Role, hierarchy: GroupHierarchy): SceneObject[] {
  return [...withMembers(hierarchy, [id])]
    .flatMap((member) => hierarchy.byId.get(member) ?? [])
    .filter((object) => !isGroup(object) && fits(object))
    .sort(byId);
}

/** The objects that `all` waits for, in id order. With none, the rule never fires. */
export function awaitedMembers(when: Trigger, hierarchy: GroupHierarchy): SceneObject[] {
  const key = awaitedKey(when, hierarchy);
  const id = when[key];
  const isMeant = (object: SceneObject): boolean => {
    if (when.on === 'joint_broken') return isJoint(object);
    if (when.on === 'action_done') return isStickman(object);
    return namesSeveral(when, hierarchy) && actorOf(object)?.kind === when.any;
  };
  const members =
    id === undefined
      ? [...hierarchy.byId.values()].filter(isMeant).sort(byId)
      : membersOf(id, triggerRole(when.on, key), hierarchy);
  // Nothing touches itself.
  const opposite = when.on === 'collision' ? when[key === 'object' ? 'other' : 'object'] : undefined;
  return members.filter((member) => member.stage_object_id !== opposite);
}

/** The objects that a condition tests, in id order. With none, it never holds. */
export function testedMembers({ test, object }: Condition, hierarchy: GroupHierarchy): SceneObject[] {
  return object === undefined ? [] : membersOf(object, conditionRole(test, 'object'), hierarchy);
}
