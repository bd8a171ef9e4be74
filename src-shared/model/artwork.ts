import { boundsOf, cornersOf, type Bounds } from '../math/bounds.ts';
import { outlinePoints } from '../math/outline.ts';
import { toWorld } from '../math/pose.ts';
import { add, subtract, timesEach, type Vec } from '../math/vec.ts';
import { assetCentre, assetOutline, figureOf, worldBounds } from './geometry.ts';
import { findAsset, type ArtworkLayer, type Assets, type PropAsset, type SceneObject } from './scene.ts';

export const DEFAULT_STROKE_WIDTH = 2;

/** In the asset's own coordinates. */
export function layerPoints({ shape, position = [0, 0] }: ArtworkLayer): Vec[] {
  return outlinePoints(shape).map((point) => add(point, position));
}

const knownBounds = new WeakMap<PropAsset, Bounds>();

/** Around the collision shape and all that is drawn beyond it, relative to the prop's centre. */
export function artworkBounds(asset: PropAsset): Bounds {
  let bounds = knownBounds.get(asset);
  if (!bounds) {
    const centre = assetCentre(asset);
    const drawn = asset.image === undefined ? asset.artwork.flatMap(layerPoints) : [];
    bounds = boundsOf([
      ...outlinePoints(assetOutline(asset)),
      ...drawn.map((point) => subtract(point, centre)),
    ]);
    knownBounds.set(asset, bounds);
  }
  return bounds;
}

/** Like `worldBounds`, but it takes in artwork that reaches past the collision shape, such as a bench's back. */
export function drawnBounds(object: SceneObject, assets: Assets): Bounds {
  const asset = object.type === 'prop' ? findAsset(assets, object.asset_id) : undefined;
  if (object.type !== 'prop' || !asset?.artwork.length) return worldBounds(figureOf(object, assets));
  return boundsOf(
    cornersOf(artworkBounds(asset)).map((corner) => toWorld(object, timesEach(corner, object.scale))),
  );
}
