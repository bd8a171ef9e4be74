import { boundsOverlap, grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import { between, seededRandom, seedFromText, type Random } from '../../../src-shared/math/random.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { dot, paint, tracePolygon, type Canvas } from '../pen.ts';

/** Paints the part of the world that is in view. Any two views must agree where they meet. */
export type Painter = (canvas: Canvas, view: Bounds, worldSize: Vec) => void;

/** Units from one point of a ridge to the next, and the most points in one view. */
const RIDGE = { step: 16, mostSteps: 96 };

/** If more than this many items of a row are in view, they are too small to see and are skipped. */
const MAX_IN_VIEW = 160;

/** Colours from the top down, spread evenly from 1,900 units above the floor to 200. */
export function drawSky(canvas: Canvas, { min, max }: Bounds, floor: number, colours: string[]): void {
  canvas.fillStyle = fading(canvas, floor - 1900, floor - 200, colours);
  canvas.fillRect(min[0], min[1], max[0] - min[0], max[1] - min[1]);
}

export function drawSun(canvas: Canvas, view: Bounds, centre: Vec, radius: number, colour: string): void {
  const reach = radius * 4.5;
  if (!boundsOverlap(view, grow({ min: centre, max: centre }, reach))) return;
  const glow = canvas.createRadialGradient(...centre, radius, ...centre, reach);
  glow.addColorStop(0, `${colour}90`);
  glow.addColorStop(0.35, `${colour}38`);
  glow.addColorStop(1, `${colour}00`);
  canvas.fillStyle = glow;
  canvas.fillRect(centre[0] - reach, centre[1] - reach, reach * 2, reach * 2);
  dot(canvas, centre, radius * 1.3, `${colour}40`);
  dot(canvas, centre, radius, colour);
}

export interface Hills {
  height: number;
  wavelength: number;
}

/** Units above the floor. */
export function ridgeAt({ height, wavelength }: Hills, x: number): number {
  const swell = Math.sin(x / wavelength + height) * 0.28 + Math.sin(x / (wavelength * 0.43) + 2) * 0.12;
  return height * (0.7 + swell);
}

export function drawHills(
  canvas: Canvas,
  { min, max }: Bounds,
  floor: number,
  hills: Hills,
  colour: string | CanvasGradient,
): void {
  if (max[1] < floor - hills.height * 1.1) return;
  const steps = Math.min(RIDGE.mostSteps, Math.ceil((max[0] - min[0]) / RIDGE.step));
  const ridge = Array.from({ length: steps + 1 }, (_, step): Vec => {
    const x = min[0] + ((max[0] - min[0]) * step) / steps;
    return [x, floor - ridgeAt(hills, x)];
  });
  const bottom = Math.max(max[1], floor);
  tracePolygon(canvas, [...ridge, [max[0], bottom], [min[0], bottom]]);
  paint(canvas, colour);
}

/** One colour at `top`, turning to another at `bottom`. */
export function fading(canvas: Canvas, top: number, bottom: number, colours: string[]): CanvasGradient {
  const gradient = canvas.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Scenery that repeats endlessly to the left and right. */
export interface Row {
  /** Used as the random seed. */
  name: string;
  spacing: number;
  /** Units that one may extend to either side of its place. */
  reach: number;
  /** The heights that the row lies between. */
  top: number;
  bottom: number;
}

export function forEachInView(
  { min, max }: Bounds,
  { name, spacing, reach, top, bottom }: Row,
  draw: (x: number, random: Random) => void,
): void {
  if (max[1] < top || min[1] > bottom || (max[0] - min[0]) / spacing > MAX_IN_VIEW) return;
  for (let cell = Math.floor((min[0] - reach) / spacing); cell * spacing <= max[0] + reach; cell++) {
    const random = seededRandom(seedFromText(`${name} ${cell}`));
    draw((cell + between(random, 0.15, 0.85)) * spacing, random);
  }
}

export function drawPuffyClouds(canvas: Canvas, view: Bounds, [width, height]: Vec, colour: string): void {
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
    paint(canvas, colour);
  }
}

export function drawStreakyClouds(canvas: Canvas, view: Bounds, floor: number, colour: string): void {
  const row = { name: 'streaks', spacing: 430, reach: 330, top: floor - 1400, bottom: floor - 620 };
  forEachInView(view, row, (x, random) => {
    const [y, length] = [floor - between(random, 680, 1350), between(random, 200, 380)];
    const thickness = between(random, 18, 26);
    canvas.beginPath();
    for (const [layer, share] of [0.5, 1, 0.62].entries()) {
      const left = x - (length * share) / 2 + between(random, -0.28, 0.28) * length;
      canvas.roundRect(left, y + (layer - 1) * thickness * 0.8, length * share, thickness, thickness);
    }
    paint(canvas, colour);
  });
}

/** Stars or snowflakes, between two heights. */
export function drawSpecks(canvas: Canvas, view: Bounds, top: number, bottom: number, colour: string): void {
  forEachInView(view, { name: 'specks', spacing: 60, reach: 60, top, bottom }, (x, random) => {
    for (let count = (bottom - top) / 500; count > 0; count--) {
      const centre: Vec = [x + between(random, -50, 50), between(random, top + 4, bottom - 4)];
      const radius = between(random, 1.2, 3.2);
      if (Math.abs(centre[1] - (view.min[1] + view.max[1]) / 2) < (view.max[1] - view.min[1]) / 2 + radius)
        dot(canvas, centre, radius, colour);
    }
  });
}
