import { shapeOf } from '../../model/geometry.ts';
import type { LevelView, PlacedShape } from '../../model/objects/definition.ts';
import { actorOf } from '../../model/objects/index.ts';
import { COLLISION_LAYERS, type SceneObject } from '../../model/scene.ts';
import type { Tuning } from '../../model/tuning.ts';
import type { BodySpec, SlingSpec } from '../body-spec.ts';
import type { ResponseSpec } from '../response/spec.ts';
import type { StickmanSpec } from '../stickman/spec.ts';

export interface CompileContext extends LevelView {
  tuning: Tuning;
}

/** What one object adds to a blueprint. */
export interface BlueprintPart {
  body?: BodySpec;
  sling?: SlingSpec;
  stickman?: StickmanSpec;
  response?: ResponseSpec;
}

export type Compiler<T> = (object: T, context: CompileContext) => BlueprintPart;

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
