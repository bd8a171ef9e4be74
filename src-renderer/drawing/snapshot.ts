import type { Canvas } from './pen.ts';

/** What an `<img>` shows until it has been drawn: one clear pixel. */
export const BLANK_PICTURE =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

let scratch: Canvas | undefined;

/** A drawing as a URL for an `<img>`. Each `<canvas>` on the page would be a layer that every frame pays for. */
export function snapshot(width: number, height: number, draw: (canvas: Canvas) => void): string {
  scratch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  // Setting the size also clears it.
  Object.assign(scratch.canvas, { width, height });
  draw(scratch);
  return scratch.canvas.toDataURL();
}
