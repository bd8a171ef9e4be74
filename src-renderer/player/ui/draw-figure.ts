import { centreOf, sizeOf } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { drawnBounds } from '../../../src-shared/model/artwork.ts';
import { shapeOf } from '../../../src-shared/model/geometry.ts';
import { drawPlaced } from '../../drawing/objects/index.ts';
import { isolated, type Canvas } from '../../drawing/pen.ts';
import type { Figure } from '../progress/cast.ts';

/** Draws an object upright, as large as fits a box about the origin: in its middle, or standing on its floor. */
export function drawFigure(
  canvas: Canvas,
  { object, level }: Figure,
  box: Vec,
  place: 'middle' | 'floor',
): void {
  const upright = 'rotation' in object ? { ...object, rotation: 0 } : object;
  const bounds = drawnBounds(upright, level);
  const [[width, height], [x, y]] = [sizeOf(bounds), centreOf(bounds)];
  const zoom = Math.min(box[0] / width, box[1] / height);
  isolated(canvas, () => {
    if (place === 'floor') canvas.translate(0, (box[1] - height * zoom) / 2);
    canvas.scale(zoom, zoom);
    canvas.translate(-x, -y);
    drawPlaced(canvas, upright, shapeOf(upright, level), level);
  });
}
