import { boundsOf, centreOf, type Bounds } from '../math/bounds.ts';
import { outlinePoints, scaleOutline, type Outline } from '../math/outline.ts';
import { toWorld, type Pose } from '../math/pose.ts';
import { subtract, times, type Vec } from '../math/vec.ts';
import { findAsset, type Assets, type PigSize, type PropAsset, type SceneObject } from './scene.ts';
import type { Json } from './json.ts';

/** An object's scaled outline and where it stands. */
export interface Figure extends Pose {
  outline: Outline;
}

export const PIG_WIDTH: Record<PigSize, number> = { small: 40, medium: 60, large: 80 };

/** From the resting bird down to the foot of the slingshot, in units. */
export const SLING_HEIGHT = 140;

/** Units from the soles to the top of the head. */
export const STICKMAN_HEIGHT = 160;

const STICKMAN_OUTLINE: Outline = {
  type: 'polygon',
  points: [
    [-20, -STICKMAN_HEIGHT],
    [20, -STICKMAN_HEIGHT],
    [20, 0],
    [-20, 0],
  ],
};

/** A group has no shape or place of its own. */
const NOWHERE: Figure = { position: [0, 0], rotation: 0, outline: { type: 'box', size: [0, 0] } };

/** What stands in for a missing asset or an unknown type. */
const STAND_IN: Outline = { type: 'box', size: [60, 60] };

const SLING_OUTLINE: Outline = {
  type: 'polygon',
  points: [
    [-34, -24],
    [34, -24],
    [34, 30],
    [12, 70],
    [12, SLING_HEIGHT],
    [-12, SLING_HEIGHT],
    [-12, 70],
    [-34, 30],
  ],
};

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

/** The middle of an asset's bounding box in its own coordinates. A placement's `position` refers to it. */
export function assetCentre({ shape }: PropAsset): Vec {
  return shape.type === 'polygon' ? centreOf(boundsOf(shape.points)) : [0, 0];
}

export function assetOutline(asset: PropAsset): Outline {
  if (asset.shape.type !== 'polygon') return asset.shape;
  const centre = assetCentre(asset);
  return { type: 'polygon', points: asset.shape.points.map((point) => subtract(point, centre)) };
}

function asPoint(value: Json | undefined): Vec | undefined {
  if (!Array.isArray(value)) return undefined;
  const [x, y] = value;
  return typeof x === 'number' && typeof y === 'number' ? [x, y] : undefined;
}

export function figureOf(object: SceneObject, assets: Assets): Figure {
  switch (object.type) {
    case 'terrain': {
      const position = centreOf(boundsOf(object.points));
      const points = object.points.map((point) => subtract(point, position));
      return { position, rotation: 0, outline: { type: 'polygon', points } };
    }
    case 'prop': {
      const asset = findAsset(assets, object.asset_id);
      const outline = scaleOutline(asset ? assetOutline(asset) : STAND_IN, object.scale);
      return { position: object.position, rotation: object.rotation, outline };
    }
    case 'pig': {
      const outline = scaleOutline(
        { type: 'polygon', points: octagon(PIG_WIDTH[object.size]) },
        object.scale,
      );
      return { position: object.position, rotation: object.rotation, outline };
    }
    case 'slingshot':
      return { position: object.position, rotation: 0, outline: SLING_OUTLINE };
    case 'stickman':
      return { position: object.position, rotation: 0, outline: STICKMAN_OUTLINE };
    case 'area':
      return { position: object.position, rotation: 0, outline: { type: 'box', size: object.size } };
    case 'group':
      return NOWHERE;
    case 'placeholder':
      return { position: asPoint(object.entry['position']) ?? [60, 60], rotation: 0, outline: STAND_IN };
  }
}

export function worldPoints(figure: Figure): Vec[] {
  return outlinePoints(figure.outline).map((point) => toWorld(figure, point));
}

export function worldBounds(figure: Figure): Bounds {
  return boundsOf(worldPoints(figure));
}

/** The world is open at the top. */
export function isOutsideWorld([x, y]: Vec, size: Vec, margin: number): boolean {
  return x < -margin || x > size[0] + margin || y > size[1] + margin;
}
