import type { Bounds } from '../../src-shared/math/bounds.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { isolated, type Canvas } from './pen.ts';

/** A sprite's longer side is at most this many body widths, which keeps it inside `artBounds`. */
const LONGEST_SPRITE = 1.6;

/** Units. */
const TEXTURE_WIDTH = 100;

/** The share of a backdrop's height that fades into the plain sky above it. */
const SKY_FADE = 0.12;

/** Caps the mirrored copies of a very narrow backdrop. */
const MAX_COPIES = 64;

/** Centred, with its shorter side across a body of that width. */
export function drawSprite(canvas: Canvas, image: ImageBitmap, across: number): void {
  const sides = [image.width, image.height];
  const zoom = across / Math.max(Math.min(...sides), Math.max(...sides) / LONGEST_SPRITE);
  const [width, height] = [image.width * zoom, image.height * zoom];
  canvas.imageSmoothingQuality = 'medium';
  canvas.drawImage(image, -width / 2, -height / 2, width, height);
}

const textures = new WeakMap<ImageBitmap, CanvasPattern>();

/** Repeats the image over a centred surface, from its corner. */
export function drawTexture(canvas: Canvas, image: ImageBitmap, long: number, short: number): void {
  if (!textures.has(image)) {
    const pattern = canvas.createPattern(image, 'repeat')!;
    pattern.setTransform(new DOMMatrix().scale(TEXTURE_WIDTH / image.width));
    textures.set(image, pattern);
  }
  canvas.translate(-long / 2, -short / 2);
  canvas.imageSmoothingQuality = 'medium';
  canvas.fillStyle = textures.get(image)!;
  canvas.fillRect(0, 0, long, short);
}

const margins = new WeakMap<ImageBitmap, { above: string; below: string }>();

/** Pixels that a row is shrunk to before it is averaged. */
const SAMPLES = 32;

/** The mean colours of its top and bottom rows, as `#rrggbbaa`. */
function marginsOf(image: ImageBitmap): { above: string; below: string } {
  const meanOf = (row: number): string => {
    const strip = new OffscreenCanvas(SAMPLES, 1).getContext('2d', { willReadFrequently: true })!;
    strip.drawImage(image, 0, row, image.width, 1, 0, 0, SAMPLES, 1);
    const sums = [0, 0, 0, 0];
    strip.getImageData(0, 0, SAMPLES, 1).data.forEach((value, index) => (sums[index % 4]! += value));
    const hex = (sum: number): string =>
      Math.round(sum / SAMPLES)
        .toString(16)
        .padStart(2, '0');
    return `#${sums.map(hex).join('')}`;
  };
  if (!margins.has(image)) margins.set(image, { above: meanOf(0), below: meanOf(image.height - 1) });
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
