import type { Blueprint } from '../../../src-shared/sim/blueprint.ts';
import { pointInFlight, type Aim } from '../../../src-shared/sim/slingshot/ballistics.ts';
import { dot, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { MIN_POWER } from './aiming.ts';
import type { Trail } from './trails.ts';

/** Draws the latest trail most opaque. `pixel` is the size of one screen pixel in units. */
export function drawTrails(canvas: Canvas, trails: Trail[], strength: number, pixel: number): void {
  trails.forEach((trail, index) => {
    canvas.globalAlpha = strength * (index === trails.length - 1 ? 1 : 0.55);
    for (const point of trail)
      dot(canvas, point, Math.max(4, 2.2 * pixel), '#ffffff', `${THEME.stage.ink}b0`, pixel);
  });
  canvas.globalAlpha = 1;
}

/** Draws the start of the flight that this aim would give, fading out. */
export function drawArc(
  canvas: Canvas,
  { sling, gravity }: Blueprint,
  aim: Aim,
  { dots, secondsApart }: { dots: number; secondsApart: number },
  pixel: number,
): void {
  if (!sling || aim.power < MIN_POWER) return;
  for (let step = 1; step <= dots; step++) {
    canvas.globalAlpha = Math.min(1, 2 * (1 - step / (dots + 1)));
    const point = pointInFlight(sling, gravity, aim, step * secondsApart);
    dot(canvas, point, 2.8 * pixel, THEME.stage.ink, '#ffffff', pixel);
  }
  canvas.globalAlpha = 1;
}
