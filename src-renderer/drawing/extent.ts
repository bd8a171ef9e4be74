import { grow, type Bounds } from '../../src-shared/math/bounds.ts';
import { DEFAULT_STROKE_WIDTH, drawnBounds } from '../../src-shared/model/artwork.ts';
import { findAsset, type Assets, type SceneObject } from '../../src-shared/model/scene.ts';
import { BIRDS } from '../../src-shared/sim/slingshot/birds.ts';

/** Units that ears, grass or a scarf may reach beyond a solid. */
const TRIMMINGS = 40;

/** A waiting bird takes up less than this many of its radii. */
const BIRD_ROOM = 3;

/** A box in the world that holds all that `drawObject` draws, which may be more than the `solid`. */
export function artBounds(object: SceneObject, solid: Bounds, assets: Assets): Bounds {
  const scale = 'scale' in object ? Math.max(...object.scale.map(Math.abs)) : 1;
  if (object.type === 'prop') {
    const layers = findAsset(assets, object.asset_id)?.artwork ?? [];
    if (layers.length === 0) return grow(solid, DEFAULT_STROKE_WIDTH);
    const widest = Math.max(...layers.map((layer) => layer.stroke_width ?? DEFAULT_STROKE_WIDTH));
    return grow(drawnBounds(object, assets), widest * scale);
  }
  if (object.type !== 'slingshot') return grow(solid, TRIMMINGS * scale);
  const { min, max } = grow(solid, TRIMMINGS * 2);
  const queue = object.birds.reduce((length, kind) => length + BIRDS[kind].radius * BIRD_ROOM, 0);
  return { min: [min[0] - queue, min[1]], max };
}
