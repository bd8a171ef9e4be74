import type { Vec } from '../../../src-shared/math/vec.ts';

/** A cap on the pixel ratio. Phones have 3 or more, which is slow to draw and barely looks better. */
const MOST_DENSITY = 2;

/** Sizes a canvas's pixel buffer for an on-screen size. Returns true if it was resized, which clears it. */
export function fitCanvas(element: HTMLCanvasElement, size: Vec): boolean {
  const density = Math.min(MOST_DENSITY, devicePixelRatio);
  const [width, height] = size.map((length) => Math.round(length * density));
  if (element.width === width && element.height === height) return false;
  Object.assign(element, { width, height });
  return true;
}
