import { scaleOutline } from '../../math/outline.ts';
import { times, type Vec } from '../../math/vec.ts';
import { COLLISION_LAYERS, type Pig, type PigSize, type SceneObject } from '../scene.ts';
import { traits, type ObjectDefinition } from './definition.ts';
import { transformPose } from './placement.ts';

export const PIG_WIDTH: Record<PigSize, number> = { small: 40, medium: 60, large: 80 };

const LABELS: Record<PigSize, string> = { small: 'Small pig', medium: 'Medium pig', large: 'Large pig' };

/** Flat on top and below, one unit across. */
const OCTAGON = ((edge: number): Vec[] => [
  [-edge, -0.5],
  [edge, -0.5],
  [0.5, -edge],
  [0.5, edge],
  [edge, 0.5],
  [-edge, 0.5],
  [-0.5, edge],
  [-0.5, -edge],
])((Math.SQRT2 - 1) / 2);

export function octagon(width: number): Vec[] {
  return OCTAGON.map((point) => times(point, width));
}

export function isPig(object: SceneObject | undefined): object is Pig {
  return object?.type === 'pig';
}

export function createPig(id: string, size: PigSize, position: Vec): Pig {
  return { type: 'pig', stage_object_id: id, position, rotation: 0, scale: [1, 1], size };
}

export const PIG: ObjectDefinition<Pig> = {
  traits: traits('rotates', 'resizes', 'proportional', 'snaps'),
  create: (id, at) => createPig(id, 'medium', at),
  label: ({ size }) => LABELS[size],
  shape: ({ position, rotation, scale, size }) => ({
    position,
    rotation,
    outline: scaleOutline({ type: 'polygon', points: octagon(PIG_WIDTH[size]) }, scale),
  }),
  transform: transformPose,
  targetKinds: () => ['solid', 'mover', 'movement_target', 'joint_end'],
  actor: () => ({
    kind: 'pig',
    layer: 'props',
    collidesWith: COLLISION_LAYERS,
    motion: 'moving',
    pushable: true,
  }),
  exported: {
    layer: 'pigs',
    settings: ({ size, gravity_scale, mass, hit_points }) => ({ size, gravity_scale, mass, hit_points }),
  },
};
