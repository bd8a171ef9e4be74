import { boundsOf, cornersOf, type Bounds } from '../math/bounds.ts';
import { outlinePoints, outlineSize } from '../math/outline.ts';
import { toWorld } from '../math/pose.ts';
import { add, subtract, timesEach, type Vec } from '../math/vec.ts';
import { shapeOf, worldBounds } from './geometry.ts';
import { mediaAddress, parseAddress } from './media.ts';
import type { LevelView } from './objects/definition.ts';
import { isPig } from './objects/pig.ts';
import { assetCentre, assetOutline, isProp } from './objects/prop.ts';
import {
  findAsset,
  type ArtworkLayer,
  type Assets,
  type ImageFrame,
  type Level,
  type PropAsset,
  type SceneObject,
} from './scene.ts';
import { assetIdOf } from './used-assets.ts';

export const DEFAULT_STROKE_WIDTH = 2;

/** How an image that is inlined begins. */
export const PNG_URL = 'data:image/png;base64,';

export function imageAddress(sha256: string): string {
  return mediaAddress('images', sha256, 'png');
}

export function isImageAddress(image: string): boolean {
  return parseAddress(image)?.kind === 'images';
}

/** The images that the assets show, each once. */
export function imagesOf(assets: Assets): string[] {
  return [...new Set(Object.values(assets).flatMap(({ image }) => image ?? []))];
}

/** The props that the scene itself carries, as they were resolved. */
function carriedAssets({ scene, assets }: Pick<Level, 'scene' | 'assets'>): Assets {
  return Object.fromEntries(Object.entries(assets).filter(([id]) => findAsset(scene.assets, id)));
}

/** The image addresses of the level's embedded props, which the library does not list. */
export function carriedImagesOf(level: Pick<Level, 'scene' | 'assets'>): string[] {
  return imagesOf(carriedAssets(level));
}

/** Replaces the scene's embedded props with their resolved form. The result must never be saved. */
export function withoutInlinedImages<Resolved extends Level>(level: Resolved): Resolved {
  return level.scene.assets ? { ...level, scene: { ...level.scene, assets: carriedAssets(level) } } : level;
}

/** A block has no artwork of its own: it shows its material. */
export function isBlock({ artwork, image }: PropAsset): boolean {
  return artwork.length === 0 && image === undefined;
}

/** In the asset's own coordinates. */
export function layerPoints({ shape, position = [0, 0] }: ArtworkLayer): Vec[] {
  return outlinePoints(shape).map((point) => add(point, position));
}

/** In the asset's own coordinates. */
export function imageFrameOf(asset: PropAsset): ImageFrame {
  return asset.image_frame ?? { position: assetCentre(asset), size: outlineSize(asset.shape) };
}

function drawnPoints(asset: PropAsset): Vec[] {
  if (asset.image === undefined) return asset.artwork.flatMap(layerPoints);
  const { position, size } = imageFrameOf(asset);
  return layerPoints({ shape: { type: 'box', size }, position });
}

const knownBounds = new WeakMap<PropAsset, Bounds>();

/** Around the collision shape and all that is drawn beyond it, relative to the prop's centre. */
export function artworkBounds(asset: PropAsset): Bounds {
  let bounds = knownBounds.get(asset);
  if (!bounds) {
    const centre = assetCentre(asset);
    const drawn = drawnPoints(asset);
    bounds = boundsOf([
      ...outlinePoints(assetOutline(asset)),
      ...drawn.map((point) => subtract(point, centre)),
    ]);
    knownBounds.set(asset, bounds);
  }
  return bounds;
}

/** Like `worldBounds`, but it takes in artwork that reaches past the collision shape, such as a bench's back. */
export function drawnBounds(object: SceneObject, level: LevelView): Bounds {
  const id = assetIdOf(object, level.tuning);
  const asset = id === undefined ? undefined : findAsset(level.assets, id);
  if (!(isProp(object) || isPig(object)) || !asset || isBlock(asset))
    return worldBounds(shapeOf(object, level));
  return boundsOf(
    cornersOf(artworkBounds(asset)).map((corner) => toWorld(object, timesEach(corner, object.scale))),
  );
}

/** By default a box has slightly rounded corners, as blocks do. */
export function roundingOf({ shape, rounding }: ArtworkLayer): number {
  return rounding ?? (shape.type === 'box' ? Math.min(2.5, shape.size[0] / 4, shape.size[1] / 4) : 0);
}
