import type { ViewLook, Wash } from '../../../src-shared/feel/looks.ts';
import { toRadians } from '../../../src-shared/math/angle.ts';
import { toWorld } from '../../../src-shared/math/pose.ts';
import { add, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { isolated, paint, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import type { Drawable } from './draw-object.ts';

const { fringe_colours: FRINGES, fringe_pixels: FRINGE_PIXELS } = THEME.effects;

/** The share of the screen's shorter side that a vignette reaches in from each edge. */
const VIGNETTE_DEPTH = 0.22;

/** The middle of the canvas, in the frame that it is drawing in. */
function middleOf(canvas: Canvas): Vec {
  const { width, height } = canvas.canvas;
  const { x, y } = canvas
    .getTransform()
    .inverse()
    .transformPoint({ x: width / 2, y: height / 2 });
  return [x, y];
}

/** Rolls and zooms about the middle of the canvas. The shift is left to whoever places the layers. */
export function turnView(canvas: Canvas, { roll, zoom }: ViewLook): void {
  if (roll === 0 && zoom === 1) return;
  const middle = middleOf(canvas);
  canvas.translate(...middle);
  canvas.rotate(toRadians(roll));
  canvas.scale(zoom, zoom);
  canvas.translate(...times(middle, -1));
}

/**
 * Fakes chromatic aberration with tinted copies of the shapes, drawn beneath them. Splitting the real colour channels
 * would take several passes over every pixel, which is too slow without a GPU.
 */
export function drawFringes(canvas: Canvas, { chromatic }: ViewLook, drawables: Drawable[]): void {
  if (chromatic === 0) return;
  const middle = middleOf(canvas);
  const spread = (chromatic * FRINGE_PIXELS * devicePixelRatio) / (canvas.canvas.width / 2);
  FRINGES.forEach((colour, side) => {
    for (const { pose, solid } of drawables.filter(({ filled }) => filled)) {
      const shift = times(subtract(pose.position, middle), side === 0 ? spread : -spread);
      canvas.beginPath();
      for (const point of solid()) canvas.lineTo(...add(toWorld(pose, point), shift));
      paint(canvas, colour);
    }
  });
}

/** Four strips, which leave the pixels in the middle alone. */
function drawVignette(canvas: Canvas, { colour, alpha }: Wash): void {
  const { width, height } = canvas.canvas;
  const depth = Math.round(Math.min(width, height) * VIGNETTE_DEPTH);
  const strip = (from: Vec, to: Vec, ...box: [number, number, number, number]): void => {
    const fade = canvas.createLinearGradient(...from, ...to);
    fade.addColorStop(0, colour);
    fade.addColorStop(0.45, `${colour}48`);
    fade.addColorStop(1, `${colour}00`);
    canvas.fillStyle = fade;
    canvas.fillRect(...box);
  };
  canvas.globalAlpha = alpha;
  strip([0, 0], [depth, 0], 0, 0, depth, height);
  strip([width, 0], [width - depth, 0], width - depth, 0, depth, height);
  strip([0, 0], [0, depth], 0, 0, width, depth);
  strip([0, height], [0, height - depth], 0, height - depth, width, depth);
}

export function drawWashes(canvas: Canvas, { flash, vignette }: ViewLook): void {
  isolated(canvas, () => {
    canvas.resetTransform();
    if (vignette) drawVignette(canvas, vignette);
    if (!flash) return;
    canvas.globalAlpha = flash.alpha;
    canvas.fillStyle = flash.colour;
    canvas.fillRect(0, 0, canvas.canvas.width, canvas.canvas.height);
  });
}
