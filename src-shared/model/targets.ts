import type { TargetKind } from './objects/definition.ts';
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

export const TARGETS: Record<TargetKind, Role> = {
  solid: role('solid', 'something solid'),
  mover: role('mover', 'something that can move'),
  stickman: role('stickman', 'a stickman'),
  start_still: role('start_still', 'a prop that starts still'),
  usable: role('usable', 'a prop with a use spot'),
  area: role('area', 'an area'),
  movement_target: role('movement_target', 'a prop, a pig or a group'),
  joint_end: role('joint_end', 'a prop or a pig'),
  joint: role('joint', 'a joint'),
  drive: role('drive', 'a motor, a prop with a path or a spin, or a zone'),
  group: role('group', 'a group'),
};
