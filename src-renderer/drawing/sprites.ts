import type { Bounds } from '../../src-shared/math/bounds.ts';
import { times, type Vec } from '../../src-shared/math/vec.ts';
import { isolated, type Canvas } from './pen.ts';

/** A sprite's longer side is at most this many body widths, which keeps it inside `artBounds`. */
export const LONGEST_SPRITE = 1.6;

/** Units. */
const TEXTURE_WIDTH = 100;

/** The share of a backdrop's height that fades into the plain sky above it. */
const SKY_FADE = 0.12;

/** Caps the mirrored copies of a very narrow backdrop. */
const MAX_COPIES = 64;

/** Fills the box from `corner`. */
export function drawStretched(canvas: Canvas, image: ImageBitmap, corner: Vec, size: Vec): void {
  canvas.imageSmoothingQuality = 'medium';
  canvas.drawImage(image, ...corner, ...size);
}

function drawCentred(canvas: Canvas, image: ImageBitmap, zoom: number): void {
  const size = times([image.width, image.height], zoom);
  drawStretched(canvas, image, times(size, -0.5), size);
}

/** Centred, and just large enough to span a body of that size both ways. */
export function drawSprite(canvas: Canvas, image: ImageBitmap, [width, height]: Vec): void {
  const zooms = [width / image.width, height / image.height];
  drawCentred(canvas, image, Math.min(Math.max(...zooms), Math.min(...zooms) * LONGEST_SPRITE));
}

/** Centred, and as large as fits inside a box of that size. */
export function drawContained(canvas: Canvas, image: ImageBitmap, [width, height]: Vec): void {
  drawCentred(canvas, image, Math.min(width / image.width, height / image.height));
}

const patterns = new WeakMap<ImageBitmap, CanvasPattern>();

/** Repeats the image from the origin, `width` units a copy. Use it at once, since the next call may rescale it. */
export function patternOf(canvas: Canvas, image: ImageBitmap, width: number): CanvasPattern {
  if (!patterns.has(image)) patterns.set(image, canvas.createPattern(image, 'repeat')!);
  const pattern = patterns.get(image)!;
  pattern.setTransform({ a: width / image.width, d: width / image.width });
  canvas.imageSmoothingQuality = 'medium';
  return pattern;
}

/** Repeats the image over a centred surface, from its corner. */
export function drawTexture(canvas: Canvas, image: ImageBitmap, long: number, short: number): void {
  canvas.translate(-long / 2, -short / 2);
  canvas.fillStyle = patternOf(canvas, image, TEXTURE_WIDTH);
  canvas.fillRect(0, 0, long, short);
}

/** Pixels a side that an image is shrunk to before it is averaged. */
const SAMPLES = 32;

/** The mean colour of some of an image's rows, as `#rrggbbaa`. Transparent pixels count only towards the alpha. */
function meanOfRows(image: ImageBitmap, top: number, rows: number): string {
  const small = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d', { willReadFrequently: true })!;
  small.drawImage(image, 0, top, image.width, rows, 0, 0, SAMPLES, SAMPLES);
  const { data } = small.getImageData(0, 0, SAMPLES, SAMPLES);
  const sums = [0, 0, 0, 0];
  data.forEach((value, index) => (sums[index % 4]! += index % 4 === 3 ? value : value * data[index | 3]!));
  const means = sums.map((sum, channel) => sum / (channel === 3 ? SAMPLES * SAMPLES : sums[3] || 1));
  return `#${means.map((mean) => Math.round(mean).toString(16).padStart(2, '0')).join('')}`;
}

const meanColours = new WeakMap<ImageBitmap, string>();

/** As `#rrggbb`. */
export function meanColour(image: ImageBitmap): string {
  if (!meanColours.has(image)) meanColours.set(image, meanOfRows(image, 0, image.height).slice(0, 7));
  return meanColours.get(image)!;
}

const margins = new WeakMap<ImageBitmap, { above: string; below: string }>();

/** The mean colours of its top and bottom rows. */
function marginsOf(image: ImageBitmap): { above: string; below: string } {
  if (!margins.has(image))
    margins.set(image, { above: meanOfRows(image, 0, 1), below: meanOfRows(image, image.height - 1, 1) });
  return margins.get(image)!;
}

/**
 * Draws an image over the world, standing on its floor. It is mirrored to each side, and its edge colours extend above
 * and below.
 */
export function drawImageBackdrop(
  canvas: Canvas,
  image: ImageBitmap,
  { min, max }: Bounds,
  [worldWidth, floor]: Vec,
): void {
  const aspect = image.width / image.height;
  const height = Math.min(floor * 2, Math.max(floor, worldWidth / aspect));
  const [width, top] = [height * aspect, floor - height];
  const { above, below } = marginsOf(image);
  canvas.fillStyle = below;
  if (max[1] > floor - 1) canvas.fillRect(min[0], floor - 1, max[0] - min[0], max[1] - floor + 1);

  const copyAt = (x: number): number => Math.round((x - worldWidth / 2) / width);
  const last = Math.min(copyAt(max[0]), copyAt(min[0]) + MAX_COPIES);
  // A pixel of overlap, or the sky would show between two copies.
  const overlap = 1 / canvas.getTransform().a;
  for (let copy = copyAt(min[0]); copy <= last; copy++) {
    isolated(canvas, () => {
      canvas.translate(worldWidth / 2 + copy * width, top);
      canvas.scale(copy % 2 === 0 ? 1 : -1, 1);
      canvas.imageSmoothingQuality = 'medium';
      canvas.drawImage(image, -width / 2 - overlap, 0, width + overlap * 2, height);
    });
  }

  const fadeEnd = top + height * SKY_FADE;
  if (min[1] >= fadeEnd) return;
  const fade = canvas.createLinearGradient(0, top + overlap, 0, fadeEnd);
  fade.addColorStop(0, above);
  fade.addColorStop(1, `${above.slice(0, 7)}00`);
  canvas.fillStyle = fade;
  canvas.fillRect(min[0], min[1], max[0] - min[0], fadeEnd - min[1]);
}
