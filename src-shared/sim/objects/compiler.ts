import { shapeOf } from '../../model/geometry.ts';
import type { LevelView, PlacedShape } from '../../model/objects/definition.ts';
import { actorOf } from '../../model/objects/index.ts';
import { COLLISION_LAYERS, type Pig, type Prop, type SceneObject } from '../../model/scene.ts';
import { massOf, type BodySpec, type SlingSpec } from '../body-spec.ts';
import type { JointSpec } from '../joints/spec.ts';
import type { MoverSpec } from '../movers/spec.ts';
import type { ResponseSpec } from '../response/spec.ts';
import type { StickmanSpec } from '../stickman/spec.ts';
import type { ZoneSpec } from '../zones/spec.ts';

/** What one object adds to a blueprint. */
export interface BlueprintPart {
  body?: BodySpec;
  sling?: SlingSpec;
  stickman?: StickmanSpec;
  response?: ResponseSpec;
  joint?: JointSpec;
  mover?: MoverSpec;
  zone?: ZoneSpec;
  /** A factor on the gravity of `body`. */
  gravityScale?: number;
}

export type Compiler<T> = (object: T, level: LevelView) => BlueprintPart;

/** The keys of a body that follow from its object's definition. */
export function bodyBasics(
  object: SceneObject,
  level: LevelView,
): PlacedShape & Pick<BodySpec, 'id' | 'motion' | 'layer' | 'collidesWith'> {
  const { motion, layer, collidesWith } = actorOf(object)!;
  return {
    id: object.stage_object_id,
    ...shapeOf(object, level),
    motion,
    layer,
    // Use a fixed order, whatever the file's, because the fingerprint includes this list.
    collidesWith: COLLISION_LAYERS.filter((other) => collidesWith.includes(other)),
  };
}

/** Gives a body the mass and the hit points of its placement. Hit points make any body but a fixed one breakable. */
export function withOwnSubstance(body: BodySpec, { mass, hit_points }: Prop | Pig): BodySpec {
  if (mass === undefined && hit_points === undefined) return body;
  const substance = { ...body.substance, hit_points: hit_points ?? body.substance.hit_points };
  if (mass !== undefined) substance.mass = mass / massOf({ ...body, substance: { ...substance, mass: 1 } });
  const breaks = body.breaks || (hit_points !== undefined && body.motion !== 'fixed');
  return { ...body, substance, breaks, own: [mass ?? null, hit_points ?? null] };
}
