import type { Vec } from '../../../src-shared/math/vec.ts';

/** Phones have three pixels to a point and more, which costs much and shows little. */
const MOST_DENSITY = 2;

/** Gives a canvas the pixels for a size on screen. True when that has cleared it. */
export function fitCanvas(element: HTMLCanvasElement, size: Vec): boolean {
  const density = Math.min(MOST_DENSITY, devicePixelRatio);
  const [width, height] = size.map((length) => Math.round(length * density));
  if (element.width === width && element.height === height) return false;
  Object.assign(element, { width, height });
  return true;
}
