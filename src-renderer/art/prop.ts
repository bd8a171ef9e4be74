import { outlineSize, type Outline } from '../../src-shared/math/outline.ts';
import { assetCentre, assetOutline } from '../../src-shared/model/geometry.ts';
import type { Prop, PropAsset } from '../../src-shared/model/scene.ts';
import { imageAt } from './images.ts';
import { drawMaterial } from './materials.ts';
import { isolated, paint, traceOutline, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

function drawArtwork(canvas: Canvas, asset: PropAsset): void {
  const [centreX, centreY] = assetCentre(asset);
  for (const { shape, position: [x, y] = [0, 0], fill, stroke } of asset.artwork) {
    isolated(canvas, () => {
      canvas.translate(x - centreX, y - centreY);
      traceOutline(canvas, shape);
      paint(canvas, fill, stroke);
    });
  }
}

/** `outline` is already scaled: a material is drawn at its true size, where artwork stretches with the prop. */
export function drawProp(canvas: Canvas, prop: Prop, asset: PropAsset, outline: Outline, seed: number): void {
  const image = asset.image === undefined ? null : imageAt(asset.image);
  if (!image && asset.artwork.length === 0)
    return drawMaterial(canvas, outline, prop.material ?? asset.material, seed);
  isolated(canvas, () => {
    canvas.scale(...prop.scale);
    if (!image) return drawArtwork(canvas, asset);
    const [width, height] = outlineSize(assetOutline(asset));
    canvas.drawImage(image, -width / 2, -height / 2, width, height);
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
