import { outlinePoints, outlineSize, type Outline } from '../../src-shared/math/outline.ts';
import { distance, mix, subtract, type Vec } from '../../src-shared/math/vec.ts';
import { DEFAULT_STROKE_WIDTH } from '../../src-shared/model/artwork.ts';
import { assetCentre, assetOutline } from '../../src-shared/model/geometry.ts';
import type { Prop, PropAsset } from '../../src-shared/model/scene.ts';
import { imageAt } from './images.ts';
import { drawMaterial } from './materials.ts';
import { isolated, paint, traceOutline, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

/** Each corner becomes a curve, which may take up half of the edge on either side of it. */
function traceRounded(canvas: Canvas, points: Vec[], rounding: number): void {
  canvas.beginPath();
  points.forEach((corner, index) => {
    const towards = (other: Vec): Vec =>
      mix(corner, other, Math.min(0.5, rounding / (distance(corner, other) || 1)));
    canvas.lineTo(...towards(points.at(index - 1)!));
    canvas.quadraticCurveTo(...corner, ...towards(points[(index + 1) % points.length]!));
  });
  canvas.closePath();
}

function drawArtwork(canvas: Canvas, asset: PropAsset): void {
  const centre = assetCentre(asset);
  for (const layer of asset.artwork) {
    const { shape, rounding } = layer;
    isolated(canvas, () => {
      canvas.translate(...subtract(layer.position ?? [0, 0], centre));
      if (rounding === undefined || shape.type === 'circle') traceOutline(canvas, shape);
      else traceRounded(canvas, outlinePoints(shape), rounding);
      paint(canvas, layer.fill, layer.stroke, layer.stroke_width ?? DEFAULT_STROKE_WIDTH);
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
