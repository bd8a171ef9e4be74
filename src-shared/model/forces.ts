import type { Vec } from '../math/vec.ts';
import { groupsAround, withMembers, type Family } from './groups.ts';
import type { Role } from './rules.ts';
import type { Group, Prop, ResponseMode, SceneObject } from './scene.ts';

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

/** Null when the prop has no response that acts. */
export function responseModeOf({ roles, response }: Prop): ResponseMode | null {
  if (!response || response.enabled === false || roles.motion !== 'kinematic') return null;
  return response.mode ?? 'slide';
}

export const MOVEMENT_TARGET: Role = {
  wanted: 'a prop, a pig or a group',
  fits: ({ type }) => type === 'prop' || type === 'pig' || type === 'group',
};

/** What a prop's response moves: the prop itself, or the props and pigs of its target. */
export function movedBy({ stage_object_id: own, response }: Prop, family: Family): SceneObject[] {
  return [...withMembers(family, [response?.movement_target ?? own])].flatMap((id) => {
    const object = family.byId.get(id);
    return object?.type === 'prop' || object?.type === 'pig' ? object : [];
  });
}

/** Why a prop's response can move nothing, to follow "the response", or null when it can. */
export function targetFault(prop: Prop, family: Family): string | null {
  const id = prop.response?.movement_target;
  if (typeof id !== 'string' || !responseModeOf(prop) || movedBy(prop, family).length > 0) return null;
  const moves = `has the movement target ${JSON.stringify(id)}`;
  const target = family.byId.get(id);
  if (!target) return `${moves}, which is not in the level`;
  return `${moves}, which ${target.type === 'group' ? 'holds no prop or pig' : `is not ${MOVEMENT_TARGET.wanted}`}`;
}

/** Null when the group has no field, or has switched it off. */
export function fieldVectorOf({ gravity }: Group): Vec | null {
  return gravity && gravity.enabled !== false ? (gravity.vector ?? DEFAULT_FIELD) : null;
}

/** The nearest enabled field around an object. */
export function fieldOf(family: Family, id: string): { group: Group; vector: Vec } | null {
  for (const group of groupsAround(family, id)) {
    const vector = fieldVectorOf(group);
    if (vector) return { group, vector };
  }
  return null;
}
