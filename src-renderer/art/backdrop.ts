import { boundsOverlap, type Bounds } from '../../src-shared/math/bounds.ts';
import { between, seededRandom } from '../../src-shared/math/random.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { paint, tracePolygon, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

/** Units from one point of a ridge to the next, and the most points in one view. */
const RIDGE = { step: 16, mostSteps: 96 };

function drawHills(
  canvas: Canvas,
  { min, max }: Bounds,
  base: number,
  height: number,
  wavelength: number,
  colour: string,
): void {
  if (max[1] < base - height * 1.1) return;
  const steps = Math.min(RIDGE.mostSteps, Math.ceil((max[0] - min[0]) / RIDGE.step));
  const ridge = Array.from({ length: steps + 1 }, (_, step): Vec => {
    const x = min[0] + ((max[0] - min[0]) * step) / steps;
    const swell = Math.sin(x / wavelength + height) * 0.28 + Math.sin(x / (wavelength * 0.43) + 2) * 0.12;
    return [x, base - height * (0.7 + swell)];
  });
  const bottom = Math.max(max[1], base);
  tracePolygon(canvas, [...ridge, [max[0], bottom], [min[0], bottom]]);
  paint(canvas, colour);
}

function drawClouds(canvas: Canvas, view: Bounds, [width, height]: Vec): void {
  const random = seededRandom(12);
  const count = Math.min(40, Math.ceil(width / 330));
  for (let cloud = 0; cloud < count; cloud++) {
    const x = ((cloud + between(random, 0.1, 0.9)) / count) * width;
    const y = height - between(random, 620, 1000) - (cloud % 2) * 480;
    const size = between(random, 34, 62);
    if (!boundsOverlap(view, { min: [x - size * 2, y - size], max: [x + size * 2, y + size] })) continue;
    canvas.beginPath();
    canvas.roundRect(x - size * 2, y, size * 4, size, size / 2);
    canvas.roundRect(x - size * 1.3, y - size * 0.55, size * 1.5, size * 1.5, size);
    canvas.roundRect(x - size * 0.45, y - size * 0.9, size * 1.85, size * 1.85, size);
    paint(canvas, '#ffffffa6');
  }
}

/** Sky, clouds and hills over the part of the world that is in view. */
export function drawBackdrop(canvas: Canvas, view: Bounds, worldSize: Vec): void {
  const floor = worldSize[1];
  const sky = canvas.createLinearGradient(0, floor - 1900, 0, floor - 200);
  sky.addColorStop(0, THEME.stage.sky_top);
  sky.addColorStop(1, THEME.stage.sky_bottom);
  canvas.fillStyle = sky;
  canvas.fillRect(view.min[0], view.min[1], view.max[0] - view.min[0], view.max[1] - view.min[1]);
  drawClouds(canvas, view, worldSize);
  drawHills(canvas, view, floor, 440, 310, THEME.stage.hills_far);
  drawHills(canvas, view, floor, 250, 230, THEME.stage.hills_near);
}
