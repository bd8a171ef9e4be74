import { boundsOf, cornersOf, grow, unite, type Bounds } from '../../src-shared/math/bounds.ts';
import { outlinePoints } from '../../src-shared/math/outline.ts';
import { toWorld, type Pose } from '../../src-shared/math/pose.ts';
import { add, subtract, timesEach } from '../../src-shared/math/vec.ts';
import { assetCentre } from '../../src-shared/model/geometry.ts';
import { findAsset, type Assets, type PropAsset, type SceneObject } from '../../src-shared/model/scene.ts';
import { BIRDS } from '../../src-shared/sim/slingshot/birds.ts';

/** Units that a line reaches beyond the shape that it borders. */
const STROKE = 4;

/** Units that ears, grass or a scarf may reach beyond a solid. */
const TRIMMINGS = 40;

/** A waiting bird takes up less than this many of its radii. */
const BIRD_ROOM = 3;

const layerBounds = new WeakMap<PropAsset, Bounds>();

function boundsOfLayers(asset: PropAsset): Bounds {
  const known = layerBounds.get(asset);
  if (known) return known;
  const centre = assetCentre(asset);
  const points = asset.artwork.flatMap(({ shape, position = [0, 0] }) =>
    outlinePoints(shape).map((point) => add(point, subtract(position, centre))),
  );
  layerBounds.set(asset, grow(boundsOf(points), STROKE));
  return layerBounds.get(asset)!;
}

/** A box in the world that holds all that `drawObject` draws, which may be more than the solid. */
export function artBounds(object: SceneObject, figure: Pose & { bounds: Bounds }, assets: Assets): Bounds {
  if (object.type === 'prop') {
    const asset = findAsset(assets, object.asset_id);
    const solid = grow(figure.bounds, STROKE);
    if (!asset?.artwork.length) return solid;
    const corners = cornersOf(boundsOfLayers(asset));
    return unite([
      solid,
      boundsOf(corners.map((corner) => toWorld(figure, timesEach(corner, object.scale)))),
    ]);
  }
  if (object.type === 'pig') return grow(figure.bounds, TRIMMINGS * Math.max(...object.scale.map(Math.abs)));
  if (object.type !== 'slingshot') return grow(figure.bounds, TRIMMINGS);
  const { min, max } = grow(figure.bounds, TRIMMINGS * 2);
  const queue = object.birds.reduce((length, kind) => length + BIRDS[kind].radius * BIRD_ROOM, 0);
  return { min: [min[0] - queue, min[1]], max };
}
