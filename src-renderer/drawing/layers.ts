import { distance, mix, type Vec } from '../../src-shared/math/vec.ts';
import { DEFAULT_STROKE_WIDTH, layerPoints, roundingOf } from '../../src-shared/model/artwork.ts';
import type { ArtworkLayer } from '../../src-shared/model/scene.ts';
import { FULL_TURN, type Canvas } from './pen.ts';

/** Each corner becomes a curve, which may take up half of the edge on either side of it. */
function traceRounded(path: Path2D, points: Vec[], rounding: number): void {
  points.forEach((corner, index) => {
    if (rounding === 0) return path.lineTo(...corner);
    const towards = (other: Vec): Vec =>
      mix(corner, other, Math.min(0.5, rounding / distance(corner, other)));
    path.lineTo(...towards(points.at(index - 1)!));
    path.quadraticCurveTo(...corner, ...towards(points[(index + 1) % points.length]!));
  });
  path.closePath();
}

const paths = new WeakMap<ArtworkLayer, Path2D>();

/** In the asset's own coordinates. Layers are immutable, so each is traced once for all placements. */
export function pathOf(layer: ArtworkLayer): Path2D {
  let path = paths.get(layer);
  if (!path) {
    const { shape, position: [x, y] = [0, 0] } = layer;
    paths.set(layer, (path = new Path2D()));
    if (shape.type === 'circle') path.arc(x, y, shape.radius, 0, FULL_TURN);
    else traceRounded(path, layerPoints(layer), roundingOf(layer));
  }
  return path;
}

export function drawLayers(canvas: Canvas, layers: ArtworkLayer[]): void {
  canvas.lineJoin = 'round';
  for (const layer of layers) {
    if (layer.fill) {
      canvas.fillStyle = layer.fill;
      canvas.fill(pathOf(layer));
    }
    if (layer.stroke) {
      canvas.strokeStyle = layer.stroke;
      canvas.lineWidth = layer.stroke_width ?? DEFAULT_STROKE_WIDTH;
      canvas.stroke(pathOf(layer));
    }
  }
}
