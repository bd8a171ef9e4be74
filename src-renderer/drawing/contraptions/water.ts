import { sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp, lerp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { line, paint, tracePolygon, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';

const { water: WATER } = THEME.contraptions;

/** Units between the points of the surface, and the most points that it has. */
const SURFACE = { step: 10, most: 400 };

/** A splash's ripple: its height and half its width in units, its units a second, and the seconds that it lasts. */
export const RIPPLE = { height: 11, width: 70, speed: 170, seconds: 2 };

export interface Ripple {
  x: number;
  /** Seconds since the splash. */
  age: number;
  strength: number;
}

function liftOfRipple({ x, age, strength }: Ripple, at: number): number {
  const fromCrest = (Math.abs(at - x) - age * RIPPLE.speed) / RIPPLE.width;
  const left = 1 - age / RIPPLE.seconds;
  return (
    strength * RIPPLE.height * left * left * Math.exp(-fromCrest * fromCrest) * Math.cos(fromCrest * 4.5)
  );
}

/** From left to right. */
function surfaceOf({ min, max }: Bounds, seconds: number, ripples: Ripple[]): Vec[] {
  const steps = clamp(Math.ceil((max[0] - min[0]) / SURFACE.step), 1, SURFACE.most);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const x = lerp(min[0], max[0], step / steps);
    const swell = 2 * Math.sin(x / 27 - seconds * 2.1) + 1.3 * Math.sin(x / 15 + seconds * 2.9);
    const splashed = ripples.reduce((sum, ripple) => sum + liftOfRipple(ripple, x), 0);
    return [x, min[1] + swell + clamp(splashed, -2 * RIPPLE.height, 2 * RIPPLE.height)];
  });
}

export function drawWater(canvas: Canvas, bounds: Bounds, seconds: number, ripples: Ripple[]): void {
  const { min, max } = bounds;
  const surface = surfaceOf(bounds, seconds, ripples);
  const depths = canvas.createLinearGradient(0, min[1], 0, min[1] + Math.max(120, sizeOf(bounds)[1]));
  depths.addColorStop(0, WATER.top);
  depths.addColorStop(1, WATER.bottom);
  tracePolygon(canvas, [...surface, max, [min[0], max[1]]]);
  paint(canvas, depths);
  line(canvas, surface, WATER.edge, 5.5);
  paint(canvas, undefined, WATER.surface, 3);
}
