import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { toRadians } from '../../math/angle.ts';
import { outlinePoints, type Outline } from '../../math/outline.ts';
import type { Pose } from '../../math/pose.ts';
import { times, type Vec } from '../../math/vec.ts';
import { COLLISION_LAYERS, type CollisionLayer } from '../../model/scene.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import { toMetres } from './engine.ts';
import { keptCorners, solidPieces } from './pieces.ts';

export interface BodyDef extends Pose {
  outline: Outline;
  type: 'fixed' | 'dynamic' | 'kinematic';
  /** In kg per square metre. */
  density: number;
  friction: number;
  restitution: number;
  layer: CollisionLayer;
  collidesWith: CollisionLayer[];
  /** Looks ahead along its path, so that it cannot pass through thin bodies. */
  fast: boolean;
  canSleep: boolean;
  canTurn: boolean;
  /** Overrides the world's gravity. */
  gravity?: Vec | undefined;
}

/** The soft CCD prediction distance, in metres. Without it, two fast bodies pass through each other. */
export const LOOK_AHEAD = 0.6;

/** Angular damping, per second. The engine has no rolling resistance, so a ball would otherwise never stop. */
export const ROLLING_DAMPING = 1.5;

/** The half-size, in units, of the tiny collider that replaces a shape too small to have a convex piece. */
const SPECK = 0.05;

export function describeBody(def: BodyDef): RAPIER.RigidBodyDesc {
  const types = {
    fixed: RAPIER.RigidBodyType.Fixed,
    dynamic: RAPIER.RigidBodyType.Dynamic,
    kinematic: RAPIER.RigidBodyType.KinematicPositionBased,
  };
  const { x, y } = toMetres(def.position);
  const description = new RAPIER.RigidBodyDesc(types[def.type])
    .setTranslation(x, y)
    .setRotation(toRadians(def.rotation))
    .setCanSleep(def.canSleep)
    .setGravityScale(def.gravity ? 0 : 1)
    .setCcdEnabled(def.fast)
    .setSoftCcdPrediction(def.fast ? LOOK_AHEAD : 0)
    .setAngularDamping(def.outline.type === 'circle' ? ROLLING_DAMPING : 0);
  return def.canTurn ? description : description.lockRotations();
}

/** Falls back to a triangle collider for a piece too flat for the engine to take its hull. */
function describeHull(points: Vec[]): RAPIER.ColliderDesc | null {
  if (keptCorners(points).length < 3)
    return RAPIER.ColliderDesc.triangle(toMetres(points[0]!), toMetres(points[1]!), toMetres(points[2]!));
  return RAPIER.ColliderDesc.convexHull(Float32Array.from(points.flat(), (units) => units / UNITS_PER_METRE));
}

/**
 * The engine can mistake two hulls that touch exactly for a deep overlap and throw them apart, as with two arches
 * snapped side by side. So the pieces of a concave prop are enlarged by this fraction, giving a slight overlap as at
 * rest. A slight gap would be worse, since the engine then misses the contact.
 */
const SWELLING = 1e-4;

function describeShapes({ outline, layer }: BodyDef): RAPIER.ColliderDesc[] {
  const metres = (units: number): number => Math.max(units, SPECK) / UNITS_PER_METRE;
  if (outline.type === 'circle') return [RAPIER.ColliderDesc.ball(metres(outline.radius))];
  if (outline.type === 'box') {
    return [RAPIER.ColliderDesc.cuboid(metres(outline.size[0] / 2), metres(outline.size[1] / 2))];
  }
  const pieces = solidPieces(outline).map(outlinePoints);
  const scale = pieces.length > 1 && layer !== 'terrain' ? 1 + SWELLING : 1;
  const hulls = pieces.flatMap((points) => describeHull(points.map((point) => times(point, scale))) ?? []);
  return hulls.length > 0 ? hulls : [RAPIER.ColliderDesc.ball(metres(SPECK))];
}

export function layerMask(layers: CollisionLayer[]): number {
  return layers.reduce((mask, layer) => mask | (1 << COLLISION_LAYERS.indexOf(layer)), 0);
}

export function describeColliders(def: BodyDef): RAPIER.ColliderDesc[] {
  return describeShapes(def).map((shape) =>
    shape
      .setDensity(def.density)
      .setFriction(def.friction)
      // The slipperier and the bouncier surface decide, so that ice slides and rubber bounces on anything.
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min)
      .setRestitution(def.restitution)
      .setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Max)
      .setCollisionGroups((layerMask([def.layer]) << 16) | layerMask(def.collidesWith))
      .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS),
  );
}
