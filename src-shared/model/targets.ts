import { withMembers, type GroupHierarchy } from './groups.ts';
import type { TargetKind } from './objects/definition.ts';
import { isGroup } from './objects/group.ts';
import { definitionOf } from './objects/index.ts';
import type { SceneObject } from './scene.ts';

/** What a reference may name. */
export interface Role {
  /** Describes a valid target, worded to follow "needs". */
  wanted: string;
  fits: (object: SceneObject) => boolean;
}

function role(kind: TargetKind, wanted: string): Role {
  return { wanted, fits: (object) => definitionOf(object).targetKinds(object).includes(kind) };
}

/** Whether the object is worth offering for the role. A group is, only if one of its members fits. */
export function serves({ fits }: Role, object: SceneObject, hierarchy: GroupHierarchy): boolean {
  if (!fits(object) || !isGroup(object)) return fits(object);
  return [...withMembers(hierarchy, [object.stage_object_id])].some((id) => {
    const member = hierarchy.byId.get(id)!;
    return !isGroup(member) && fits(member);
  });
}

export const TARGETS: Record<TargetKind, Role> = {
  solid: role('solid', 'something solid'),
  mover: role('mover', 'something that can move'),
  collectable: role('collectable', 'a prop or a target'),
  stickman: role('stickman', 'a stickman'),
  start_still: role('start_still', 'a prop that starts still'),
  usable: role('usable', 'a prop with a use spot'),
  area: role('area', 'an area'),
  movement_target: role('movement_target', 'a prop, a target or a group'),
  joint_end: role('joint_end', 'a prop or a target'),
  joint: role('joint', 'a joint'),
  drive: role('drive', 'a joint with a motor, a prop with a path or a spin, or a zone'),
  reversible: role('reversible', 'a joint with a motor, a prop with a path or a spin, or a wind'),
  group: role('group', 'a group'),
};
