import { centreOf, sizeOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { polygonFault } from '../../../src-shared/math/polygon.ts';
import { round3, roundPair } from '../../../src-shared/math/scalar.ts';
import { times, type Vec } from '../../../src-shared/math/vec.ts';
import { DEFAULT_STROKE_WIDTH, imageFrameOf, roundingOf } from '../../../src-shared/model/artwork.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import { assetCentre } from '../../../src-shared/model/objects/prop.ts';
import type { ArtworkLayer, PropAsset, UseSpot } from '../../../src-shared/model/scene.ts';
import { offeredInPlaceOf } from '../../../src-shared/model/tuning.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { pieceBounds, shifted, stretchedBy, type Piece } from './pieces.ts';

export type Details = Omit<PropAsset, 'shape' | 'artwork' | 'image' | 'image_frame' | 'use_spots'>;

/**
 * A prop while it is being edited. All its parts share one coordinate space, so that reshaping the collision, which
 * moves the prop's centre, leaves the image and the use spots in place.
 */
export interface Draft {
  details: Details;
  collision: Piece;
  layers: ArtworkLayer[];
  /** `source` is a path, or the data: URL of an image that is not in the project yet. */
  image: { source: string; frame: Piece } | null;
  spots: UseSpot[];
}

export const NEW_PROP: PropAsset = {
  version: '1.0',
  name: 'New prop',
  shape: { type: 'box', size: [80, 80] },
  material: 'wood',
  breaks: true,
  explodes: false,
  artwork: [],
  use_spots: [],
};

/** A new prop, in a material that the project offers. */
export function blankProp(): PropAsset {
  return { ...NEW_PROP, material: offeredInPlaceOf(projectTuning(), 'materials') };
}

export function draftOf(asset: PropAsset): Draft {
  const { shape, artwork, image, image_frame: _frame, use_spots: spots, ...details } = asset;
  const { position, size } = imageFrameOf(asset);
  return {
    details,
    collision: { shape },
    layers: artwork,
    image: image === undefined ? null : { source: image, frame: { shape: { type: 'box', size }, position } },
    spots: spots.map((spot) => shifted(spot, assetCentre(asset))),
  };
}

/** A file's collision has no position, so the origin of the drawing moves to it. */
export function assetOf({ details, collision, layers, image, spots }: Draft): PropAsset {
  const toOrigin = times(collision.position ?? [0, 0], -1);
  const toCentre = times(centreOf(pieceBounds(collision)), -1);
  const asset: PropAsset = {
    ...details,
    shape: collision.shape,
    artwork: layers.map((layer) => shifted(layer, toOrigin)),
    use_spots: spots.map((spot) => shifted(spot, roundPair(toCentre))),
  };
  if (!image) return asset;
  const bounds = pieceBounds(shifted(image.frame, toOrigin));
  const frame = { position: roundPair(centreOf(bounds)), size: roundPair(sizeOf(bounds)) };
  return {
    ...asset,
    image: image.source,
    image_frame: sameData(frame, imageFrameOf(asset)) ? undefined : frame,
  };
}

export function draftBounds({ collision, layers, image }: Draft): Bounds {
  return unite([collision, ...(image ? [image.frame] : layers)].map(pieceBounds));
}

function scaledLayer(layer: ArtworkLayer, factor: number): ArtworkLayer {
  return {
    ...stretchedBy(layer, [factor, factor]),
    rounding: layer.shape.type === 'circle' ? undefined : round3(roundingOf(layer) * factor),
    stroke_width:
      layer.stroke === undefined ? undefined : round3((layer.stroke_width ?? DEFAULT_STROKE_WIDTH) * factor),
  };
}

export function scaled(draft: Draft, factor: number): Draft {
  const factors: Vec = [factor, factor];
  return {
    ...draft,
    collision: stretchedBy(draft.collision, factors),
    layers: draft.layers.map((layer) => scaledLayer(layer, factor)),
    image: draft.image && { ...draft.image, frame: stretchedBy(draft.image.frame, factors) },
    spots: draft.spots.map((spot) => ({
      ...spot,
      position: roundPair(times(spot.position ?? [0, 0], factor)),
    })),
  };
}

/** Why the collision shape is invalid, as a sentence. */
export function collisionFault({ collision: { shape } }: Draft): string | null {
  const fault = shape.type === 'polygon' ? polygonFault(shape.points) : null;
  return fault && `That outline ${fault}.`;
}

export const PROJECT_GROUP = 'This project';
