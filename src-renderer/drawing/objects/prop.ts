import { grow, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { seedFromText } from '../../../src-shared/math/random.ts';
import { DEFAULT_STROKE_WIDTH, drawnBounds, isBlock } from '../../../src-shared/model/artwork.ts';
import { viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { materialOf } from '../../../src-shared/model/objects/prop.ts';
import { findAsset, type Assets, type Prop } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { cracksAt } from '../../../src-shared/sim/impact/damage.ts';
import { drawTrack, trackBounds } from '../contraptions/track.ts';
import { drawCracks } from '../materials.ts';
import { materialPalette } from '../palettes.ts';
import { drawPlaceholder, drawProp } from '../prop.ts';
import type { Painter } from './painter.ts';

function artworkExtent(prop: Prop, solid: Bounds, assets: Assets): Bounds {
  const asset = findAsset(assets, prop.asset_id);
  if (!asset || isBlock(asset)) return grow(solid, DEFAULT_STROKE_WIDTH);
  const widest = Math.max(0, ...asset.artwork.map((layer) => layer.stroke_width ?? DEFAULT_STROKE_WIDTH));
  return grow(drawnBounds(prop, viewOfAssets(assets)), widest * Math.max(...prop.scale.map(Math.abs)));
}

export const PROP_PAINTER: Painter<Prop> = {
  layer: ({ depth }) => (depth === 'in_front' ? 'foreground' : 'scenery'),
  draw(canvas, prop, { outline, level, health }) {
    const asset = findAsset(level.assets, prop.asset_id);
    if (!asset) return drawPlaceholder(canvas, outline);
    const seed = seedFromText(prop.stage_object_id);
    drawProp(canvas, prop, asset, outline, seed, level.tuning);
    drawCracks(canvas, outline, cracksAt(health), seed);
  },
  drawBehind: drawTrack,
  extent(prop, solid, { assets }) {
    const [art, track] = [artworkExtent(prop, solid, assets), trackBounds(prop)];
    return track ? unite([art, track]) : art;
  },
  colours(prop, { assets, tuning }) {
    const material = materialOf(prop, assets);
    return material === undefined ? undefined : materialPalette(entryOf(tuning, 'materials', material));
  },
};
