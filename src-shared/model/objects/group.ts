import type { Group, SceneObject } from '../scene.ts';
import { traits, type ObjectDefinition } from './definition.ts';

/** A group has no shape or position of its own, so most code that measures or draws skips it. */
export function isGroup(object: SceneObject | undefined): object is Group {
  return object?.type === 'group';
}

export const GROUP: ObjectDefinition<Group> = {
  traits: traits(),
  create: (id) => ({ type: 'group', stage_object_id: id }),
  label: () => 'Group',
  shape: () => ({ position: [0, 0], rotation: 0, outline: { type: 'box', size: [0, 0] } }),
  transform: (group) => group,
  // A reference that can mean several objects may name a group, which means its members.
  targetKinds: () => [
    'group',
    'solid',
    'mover',
    'collectable',
    'stickman',
    'start_still',
    'movement_target',
    'joint',
    'drive',
    'reversible',
  ],
  exported: { layer: 'groups', settings: ({ gravity }) => ({ gravity: gravity && { ...gravity } }) },
};
