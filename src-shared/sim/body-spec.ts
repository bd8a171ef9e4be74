import { outlineMoments, type AreaMoments } from '../math/mass.ts';
import { outlineArea } from '../math/outline.ts';
import type { Vec } from '../math/vec.ts';
import type { Substance } from '../model/built-in-cast.ts';
import type { PlacedShape } from '../model/objects/definition.ts';
import type { BirdKind, CollisionLayer, Material, Motion, PigKind } from '../model/scene.ts';
import type { Bird } from '../model/tuning.ts';
import { UNITS_PER_METRE } from './constants.ts';

export interface BodySpec extends PlacedShape {
  id: string;
  kind: 'terrain' | 'prop' | 'pig' | 'bird' | 'egg' | 'limb';
  /** Set only for a prop. */
  material?: Material;
  pigKind?: PigKind;
  bird?: BirdKind;
  /** The joint at which a ragdoll's part ends. */
  limb?: string;
  substance: Substance;
  motion: Motion;
  layer: CollisionLayer;
  collidesWith: CollisionLayer[];
  breaks: boolean;
  explodes: boolean;
  wobbles: boolean;
  /** A fixed prop that a response moves. The engine treats it as kinematic, but other responses treat it as static. */
  towed?: true;
  /** A kinematic prop that a path or a spin moves. */
  driven?: true;
  /** The kg and hit points that this placement has in place of its material's. `substance` includes them. */
  own?: [mass: number | null, hitPoints: number | null];
}

/** Whether forces move it, now or once it is released. */
export function canMove({ motion }: BodySpec): boolean {
  return motion === 'moving' || motion === 'start_still';
}

/** In kg. */
export function massOf({ substance, outline }: Pick<BodySpec, 'substance' | 'outline'>): number {
  return (substance.mass * outlineArea(outline)) / (UNITS_PER_METRE * UNITS_PER_METRE);
}

const massProperties = new WeakMap<BodySpec, AreaMoments & { mass: number }>();

/** Worked out once for each body, for the code that needs them in every tick. */
export function massPropertiesOf(spec: BodySpec): AreaMoments & { mass: number } {
  let known = massProperties.get(spec);
  if (!known) massProperties.set(spec, (known = { ...outlineMoments(spec.outline), mass: massOf(spec) }));
  return known;
}

/** The body's material, kind of pig, bird or limb as one string, as fingerprints and the runtime use it. */
export function varietyOf({ kind, material, pigKind, bird, limb }: BodySpec): string {
  return material ?? pigKind ?? bird ?? limb ?? kind;
}

export interface SlingSpec {
  id: string;
  position: Vec;
  birds: Bird[];
  /** Units per second at full draw. */
  speed: number;
}

/** The substance and flags of a body that takes no damage. */
export function inert(
  mass: number,
  friction: number,
  restitution: number,
): Pick<BodySpec, 'substance' | 'breaks' | 'explodes' | 'wobbles'> {
  const substance = { mass, friction, restitution, hit_points: 1, damage_threshold: 0, points: 0 };
  return { substance, breaks: false, explodes: false, wobbles: false };
}
