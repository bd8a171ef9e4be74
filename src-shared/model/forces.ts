import type { Vec } from '../math/vec.ts';
import { groupsAround, withMembers, type GroupHierarchy } from './groups.ts';
import { isGroup } from './objects/group.ts';
import type { Group, Prop, ResponseMode, SceneObject } from './scene.ts';
import { TARGETS } from './targets.ts';

/** The fingerprint leaves out a key at its default, so changing one of these changes what saved proofs mean. */
export const RESPONSE_DEFAULTS = {
  max_iterations: 8,
  push_out_epsilon: 0.05,
  push_strength: 120,
  max_speed: 900,
  friction: 0,
  friction_y: 0,
};

export type ResponseTuning = typeof RESPONSE_DEFAULTS;

/** The keys that each mode reads. Any others are kept, and do nothing. */
export const RESPONSE_KEYS: Record<ResponseMode, (keyof ResponseTuning)[]> = {
  slide: ['friction_y', 'max_iterations', 'push_out_epsilon'],
  push: ['push_strength', 'max_speed', 'friction', 'friction_y', 'max_iterations', 'push_out_epsilon'],
};

export const DEFAULT_FIELD: Vec = [0, 1200];

export const MOVEMENT_TARGET = TARGETS.movement_target;

export function movableIn(id: string, hierarchy: GroupHierarchy): SceneObject[] {
  return [...withMembers(hierarchy, [id])].flatMap((member) => {
    const object = hierarchy.byId.get(member);
    return object && !isGroup(object) && MOVEMENT_TARGET.fits(object) ? object : [];
  });
}

/** What a prop's response moves: the prop itself, or the props and pigs of its target. */
export function movedBy({ stage_object_id: own, response }: Prop, hierarchy: GroupHierarchy): SceneObject[] {
  return movableIn(response?.movement_target ?? own, hierarchy);
}

/** Null when the group has no field, or has switched it off. */
export function fieldVectorOf({ gravity }: Group): Vec | null {
  return gravity && gravity.enabled !== false ? (gravity.vector ?? DEFAULT_FIELD) : null;
}

/** The nearest enabled field around an object. */
export function fieldOf(hierarchy: GroupHierarchy, id: string): { group: Group; vector: Vec } | null {
  for (const group of groupsAround(hierarchy, id)) {
    const vector = fieldVectorOf(group);
    if (vector) return { group, vector };
  }
  return null;
}
