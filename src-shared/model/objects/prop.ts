import { boundsOf, centreOf } from '../../math/bounds.ts';
import { scaleOutline, type Outline } from '../../math/outline.ts';
import { subtract, type Vec } from '../../math/vec.ts';
import { copyData } from '../json.ts';
import {
  COLLISION_LAYERS,
  findAsset,
  type Assets,
  type Material,
  type Prop,
  type PropAsset,
  type ResponseMode,
  type SceneObject,
} from '../scene.ts';
import { traits, type ObjectDefinition, type TargetKind } from './definition.ts';
import { pathErrors } from './errors.ts';
import { STAND_IN } from './placeholder.ts';
import { transformPose } from './placement.ts';

export const BUILT_IN_PROPS = 'res://content/props/';

export function isProp(object: SceneObject | undefined): object is Prop {
  return object?.type === 'prop';
}

export function createProp(
  id: string,
  assetId: string,
  asset: Pick<PropAsset, 'material' | 'use_spots'>,
  position: Vec,
): Prop {
  return {
    type: 'prop',
    stage_object_id: id,
    asset_id: assetId,
    position,
    rotation: 0,
    scale: [1, 1],
    material: asset.material,
    roles: { motion: 'moving', collides_with: [...COLLISION_LAYERS] },
    depth: 'behind',
    use_spots: copyData(asset.use_spots),
    wobble_on_impact: false,
  };
}

/** The middle of an asset's bounding box in its own coordinates. A placement's `position` refers to it. */
export function assetCentre({ shape }: PropAsset): Vec {
  return shape.type === 'polygon' ? centreOf(boundsOf(shape.points)) : [0, 0];
}

export function assetOutline(asset: PropAsset): Outline {
  if (asset.shape.type !== 'polygon') return asset.shape;
  const centre = assetCentre(asset);
  return { type: 'polygon', points: asset.shape.points.map((point) => subtract(point, centre)) };
}

/** Undefined for a missing prop that names none itself. */
export function materialOf(prop: Prop, assets: Assets): Material | undefined {
  return prop.material ?? findAsset(assets, prop.asset_id)?.material;
}

/** The ids of the assets that the objects use, without duplicates. */
export function assetIdsOf(objects: SceneObject[]): string[] {
  return [...new Set(objects.filter(isProp).map((prop) => prop.asset_id))];
}

/** Null when the prop has no response that acts. */
export function responseModeOf({ roles, response }: Prop): ResponseMode | null {
  if (!response || response.enabled === false || roles.motion !== 'kinematic') return null;
  return response.mode ?? 'slide';
}

export const PROP: ObjectDefinition<Prop> = {
  traits: traits('rotates', 'resizes', 'snaps'),
  create: (id, at) => createProp(id, `${BUILT_IN_PROPS}box.prop`, { material: 'wood', use_spots: [] }, at),
  label: (prop, assets) => findAsset(assets, prop.asset_id)?.name ?? 'Missing prop',
  shape({ asset_id, position, rotation, scale }, { assets }) {
    const asset = findAsset(assets, asset_id);
    return { position, rotation, outline: scaleOutline(asset ? assetOutline(asset) : STAND_IN, scale) };
  },
  transform: transformPose,
  targetKinds({ roles, use_spots }) {
    const kinds: TargetKind[] = ['solid', 'mover', 'movement_target'];
    if (roles.motion === 'start_still') kinds.push('start_still');
    if (use_spots.length > 0) kinds.push('usable');
    return kinds;
  },
  actor(prop) {
    const { motion, collides_with } = prop.roles;
    const pushable = motion === 'kinematic' ? responseModeOf(prop) !== null : motion !== 'fixed';
    return { kind: 'prop', layer: 'props', collidesWith: collides_with, motion, pushable };
  },
  references(prop) {
    if (!prop.response) return [];
    return [
      {
        path: ['response', 'movement_target'],
        id: prop.response.movement_target ?? undefined,
        accepts: 'movement_target',
        onMissing: 'warn',
        noun: 'response',
        ignored: responseModeOf(prop) === null,
      },
    ];
  },
  errors: (prop) => pathErrors(prop.asset_id, ['asset_id']),
  exported: {
    layer: 'props',
    settings: ({ asset_id, material, roles, depth, wobble_on_impact, response }, assets) => ({
      asset_id,
      material: material ?? findAsset(assets, asset_id)?.material,
      motion: roles.motion,
      collides_with: roles.collides_with.join(','),
      depth,
      wobble_on_impact,
      response: response && { ...response },
    }),
  },
};
