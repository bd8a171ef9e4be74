import { boundsOf, centreOf } from '../../math/bounds.ts';
import { scaleOutline, type Outline } from '../../math/outline.ts';
import { subtract, timesEach, type Vec } from '../../math/vec.ts';
import { copyData } from '../json.ts';
import {
  COLLISION_LAYERS,
  findAsset,
  type Assets,
  type Material,
  type MoverPath,
  type Prop,
  type PropAsset,
  type ResponseMode,
  type SceneObject,
} from '../scene.ts';
import { traits, type Fault, type ObjectDefinition, type TargetKind, type Transform } from './definition.ts';
import { pathErrors } from './errors.ts';
import { STAND_IN } from './placeholder.ts';
import { along, storable, transformPose } from './placement.ts';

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

/** A kinematic prop that travels along a path, or spins. */
export function isMover(object: SceneObject | undefined): object is Prop {
  if (!isProp(object) || object.roles.motion !== 'kinematic') return false;
  return Boolean(object.spin) || goesAnywhere(object.path);
}

function goesAnywhere(path: MoverPath | undefined): boolean {
  return path?.points.some(([x, y]) => x !== 0 || y !== 0) ?? false;
}

function moverWarnings(prop: Prop): Fault[] {
  const { path, spin, roles, response } = prop;
  if (roles.motion !== 'kinematic') {
    const key = path ? 'path' : spin ? 'spin' : null;
    return key ? [{ at: [key], message: `The ${key} does nothing, because the prop is not kinematic.` }] : [];
  }
  // A prop that only spins has an empty path to say that it starts off.
  if (path && !goesAnywhere(path) && !(spin && path.starts_off))
    return [{ at: ['path', 'points'], message: 'The path is empty, so the prop goes nowhere.' }];
  return isMover(prop) && response && response.enabled !== false
    ? [{ at: ['response'], message: 'The response does nothing, because a path or a spin moves the prop.' }]
    : [];
}

/** A flip mirrors the path and the spin. A turn or a stretch is of the prop alone, and leaves its path as it is. */
function transformProp(prop: Prop, by: Transform): Prop {
  const placed = transformPose(prop, by);
  if (by.mirror === undefined) return placed;
  const { path, spin } = prop;
  const flip = along(by.mirror, -1, 1);
  return {
    ...placed,
    ...(path && { path: { ...path, points: path.points.map((point) => storable(timesEach(point, flip))) } }),
    ...(spin ? { spin: -spin } : {}),
  };
}

/** Null when the prop has no response that acts. */
export function responseModeOf(prop: Prop): ResponseMode | null {
  const { roles, response } = prop;
  if (!response || response.enabled === false || roles.motion !== 'kinematic' || isMover(prop)) return null;
  return response.mode ?? 'slide';
}

export const PROP: ObjectDefinition<Prop> = {
  traits: traits('rotates', 'resizes', 'snaps'),
  create: (id, at) => createProp(id, `${BUILT_IN_PROPS}box.prop`, { material: 'wood', use_spots: [] }, at),
  label: (prop, { assets }) => findAsset(assets, prop.asset_id)?.name ?? 'Missing prop',
  shape({ asset_id, position, rotation, scale }, { assets }) {
    const asset = findAsset(assets, asset_id);
    return { position, rotation, outline: scaleOutline(asset ? assetOutline(asset) : STAND_IN, scale) };
  },
  transform: transformProp,
  targetKinds(prop) {
    const { roles, use_spots } = prop;
    const kinds: TargetKind[] = ['solid', 'mover', 'collectable', 'joint_end'];
    if (isMover(prop)) kinds.push('drive', 'reversible');
    else kinds.push('movement_target');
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
  castNames: ({ material: id }) => (id === undefined ? [] : [{ group: 'materials', id, path: ['material'] }]),
  assetId: (prop) => prop.asset_id,
  errors: (prop) => pathErrors(prop.asset_id, ['asset_id']),
  warnings: moverWarnings,
  exported: {
    layer: 'props',
    settings: ({ asset_id, material, roles, depth, wobble_on_impact, response, ...own }, assets) => ({
      asset_id,
      material: material ?? findAsset(assets, asset_id)?.material,
      motion: roles.motion,
      collides_with: roles.collides_with.join(','),
      depth,
      wobble_on_impact,
      response: response && { ...response },
      path: own.path && JSON.stringify(own.path),
      spin: own.spin,
      gravity_scale: own.gravity_scale,
      mass: own.mass,
      hit_points: own.hit_points,
    }),
  },
};
