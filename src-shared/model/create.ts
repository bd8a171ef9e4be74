import type { Vec } from '../math/vec.ts';
import { SLING_HEIGHT } from './geometry.ts';
import { copyData } from './json.ts';
import {
  COLLISION_LAYERS,
  type Area,
  type Pig,
  type PigSize,
  type Stickman,
  type Prop,
  type PropAsset,
  type Scene,
  type Slingshot,
  type Terrain,
} from './scene.ts';

/** Ids are random, so that two people's additions merge. The host supplies the randomness. */
export type NewId = (prefix: string) => string;

export const BUILT_IN_PROPS = 'res://content/props/';

export function idsFrom(randomUuid: () => string): NewId {
  return (prefix) => `${prefix}_${randomUuid().replaceAll('-', '').slice(0, 10)}`;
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

export function createPig(id: string, size: PigSize, position: Vec): Pig {
  return { type: 'pig', stage_object_id: id, position, rotation: 0, scale: [1, 1], size };
}

export function createTerrain(id: string, points: Vec[]): Terrain {
  return { type: 'terrain', stage_object_id: id, points, friction: 0.9 };
}

export function createSlingshot(id: string, position: Vec): Slingshot {
  return { type: 'slingshot', stage_object_id: id, position, birds: ['red', 'red', 'red'] };
}

export function createStickman(id: string, position: Vec): Stickman {
  return { type: 'stickman', stage_object_id: id, position, facing: 'right', actions: [] };
}

export function createArea(id: string, position: Vec): Area {
  return { type: 'area', stage_object_id: id, position, size: [200, 200] };
}

/** Flat ground and a loaded slingshot. */
export function createScene(name: string, newId: NewId): Scene {
  const [width, height, groundTop] = [2400, 1080, 1000];
  return {
    version: '1.4',
    id: newId('level'),
    name,
    size: [width, height],
    gravity: [0, 1200],
    rules: [],
    objects: [
      createTerrain(newId('terrain'), [
        [0, groundTop],
        [width, groundTop],
        [width, height],
        [0, height],
      ]),
      createSlingshot(newId('slingshot'), [300, groundTop - SLING_HEIGHT]),
    ],
  };
}
