import { outlineSize, type Outline } from '../../src-shared/math/outline.ts';
import { subtract, times, timesEach, type Vec } from '../../src-shared/math/vec.ts';
import { imageFrameOf } from '../../src-shared/model/artwork.ts';
import { assetCentre } from '../../src-shared/model/objects/prop.ts';
import type { Prop, PropAsset, TuningOverrides } from '../../src-shared/model/scene.ts';
import { entryOf } from '../../src-shared/model/tuning.ts';
import { imageFor, isBroken } from './images.ts';
import { drawLayers } from './layers.ts';
import { drawMaterial } from './materials.ts';
import { isolated, paint, traceOutline, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

/** Null until it has loaded, and for a prop that has none. */
function imageOf(canvas: Canvas, scale: Vec, asset: PropAsset): ImageBitmap | null {
  if (asset.image === undefined) return null;
  const { a, b } = canvas.getTransform();
  const units = Math.max(...timesEach(imageFrameOf(asset).size, scale).map(Math.abs));
  return imageFor(asset.image, units * Math.hypot(a, b));
}

/** A neutral fill while the prop's image loads. Drawing its material could be mistaken for its real look. */
function drawLoading(canvas: Canvas, outline: Outline): void {
  traceOutline(canvas, outline);
  paint(canvas, `${THEME.materials.none.fill}80`);
}

/** `outline` is already scaled: a material is drawn at its true size, where artwork stretches with the prop. */
export function drawProp(
  canvas: Canvas,
  prop: Pick<Prop, 'material' | 'scale'>,
  asset: PropAsset,
  outline: Outline,
  seed: number,
  tuning: TuningOverrides,
): void {
  const image = imageOf(canvas, prop.scale, asset);
  if (!image && asset.image !== undefined && !isBroken(asset.image)) return drawLoading(canvas, outline);
  if (!image && asset.artwork.length === 0)
    return drawMaterial(canvas, outline, entryOf(tuning, 'materials', prop.material ?? asset.material), seed);
  isolated(canvas, () => {
    canvas.scale(...prop.scale);
    canvas.translate(...times(assetCentre(asset), -1));
    if (!image) return drawLayers(canvas, asset.artwork);
    const { position, size } = imageFrameOf(asset);
    canvas.imageSmoothingQuality = 'medium';
    canvas.drawImage(image, ...subtract(position, times(size, 0.5)), ...size);
  });
}

/** Stands in for a missing asset or an unknown type. */
export function drawPlaceholder(canvas: Canvas, outline: Outline): void {
  isolated(canvas, () => {
    traceOutline(canvas, outline);
    canvas.setLineDash([7, 6]);
    paint(canvas, `${THEME.stage.guide}30`, THEME.stage.guide, 3);
    canvas.fillStyle = THEME.stage.guide;
    canvas.font = `700 ${Math.min(...outlineSize(outline)) * 0.6}px ${THEME.type.family}`;
    canvas.textAlign = 'center';
    canvas.textBaseline = 'middle';
    canvas.fillText('?', 0, 0);
  });
}
