import type { Canvas } from './pen.ts';

/** What an `<img>` shows until it has been drawn: one clear pixel. */
export const BLANK_PICTURE =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

let scratch: Canvas | undefined;

/** Renders a drawing to a URL for an `<img>`. A `<canvas>` would be a compositor layer that slows every frame. */
export function snapshot(width: number, height: number, draw: (canvas: Canvas) => void): string {
  scratch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  // Setting the size also clears it.
  Object.assign(scratch.canvas, { width, height });
  draw(scratch);
  return scratch.canvas.toDataURL();
}
