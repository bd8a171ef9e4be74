import type { Bounds } from '../../src-shared/math/bounds.ts';
import { paint, type Canvas } from './pen.ts';

/** Lines `step` units apart, across and down. `pixel` is the units that one pixel of the screen covers. */
export function drawGridLines(
  canvas: Canvas,
  { min, max }: Bounds,
  step: number,
  pixel: number,
  colour: string,
): void {
  canvas.beginPath();
  for (let x = Math.ceil(min[0] / step) * step; x <= max[0]; x += step)
    canvas.rect(x, min[1], pixel, max[1] - min[1]);
  for (let y = Math.ceil(min[1] / step) * step; y <= max[1]; y += step)
    canvas.rect(min[0], y, max[0] - min[0], pixel);
  paint(canvas, colour);
}
