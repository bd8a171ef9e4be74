import { createCanvas, DOMMatrix, loadImage, Path2D, type Canvas as Surface } from '@napi-rs/canvas';
import type { Vec } from '../../src-shared/math/vec.ts';
import { isLoadingImages } from '../drawing/images.ts';
import type { Canvas } from '../drawing/pen.ts';

/** The part of `createImageBitmap` that `drawing/images.ts` uses. */
async function createImageBitmap(source: Blob | Surface, options?: ImageBitmapOptions): Promise<object> {
  const image = source instanceof Blob ? await loadImage(await source.arrayBuffer()) : source;
  const bitmap = createCanvas(options?.resizeWidth ?? image.width, options?.resizeHeight ?? image.height);
  const canvas = bitmap.getContext('2d');
  canvas.imageSmoothingQuality = 'high';
  canvas.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  return Object.assign(bitmap, { close: () => {} });
}

/** Gives this thread the few globals of a browser that `drawing` needs, from Skia, which Chromium draws with too. */
export function installCanvas(): void {
  const OffscreenCanvas = createCanvas(1, 1).constructor;
  Object.assign(globalThis, { Path2D, DOMMatrix, OffscreenCanvas, createImageBitmap });
}

const LOOK_EVERY_MS = 2;

/** Draws again until every image that the drawing asks for has loaded. */
export async function paintSurface([width, height]: Vec, draw: (canvas: Canvas) => void): Promise<Surface> {
  for (;;) {
    const surface = createCanvas(width, height);
    draw(surface.getContext('2d') as unknown as Canvas);
    if (!isLoadingImages()) return surface;
    while (isLoadingImages()) await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}
