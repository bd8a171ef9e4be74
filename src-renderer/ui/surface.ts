import { useLayoutEffect, useState, type RefObject } from 'react';
import { centreOf, sizeOf, type Bounds } from '../../src-shared/math/bounds.ts';
import { subtract, times, type Vec } from '../../src-shared/math/vec.ts';
import type { Canvas } from '../drawing/pen.ts';
import { onPixelRatioChanged } from '../drawing/pixel-ratio.ts';

/** Maps a drawing onto an element of `size` pixels. `origin` is the pixel position of the drawing's origin. */
export interface Lens {
  size: Vec;
  origin: Vec;
  zoom: number;
}

/** The share of the element that the view fills. */
const FILL = 0.72;

export function lensOn(view: Bounds, size: Vec): Lens {
  const [width, height] = sizeOf(view);
  const zoom = FILL * Math.min(size[0] / width, size[1] / height);
  return { size, zoom, origin: subtract(times(size, 0.5), times(centreOf(view), zoom)) };
}

export const toDrawing = ({ origin, zoom }: Lens, pixel: Vec): Vec =>
  times(subtract(pixel, origin), 1 / zoom);

/** A new pixel ratio gives a new value too, so that what is drawn at this size is drawn again. */
export function useElementSize(element: RefObject<HTMLElement | null>): Vec {
  const [size, setSize] = useState<Vec>([1, 1]);
  useLayoutEffect(() => {
    const observed = element.current!;
    const measure = (): void => setSize([observed.clientWidth || 1, observed.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(observed);
    measure();
    const stopListening = onPixelRatioChanged(measure);
    return () => {
      observer.disconnect();
      stopListening();
    };
  }, [element]);
  return size;
}

/** Clears the canvas, sets it up to draw in units, and calls `draw` with the visible bounds. */
export function paintThrough(
  element: HTMLCanvasElement,
  lens: Lens,
  draw: (canvas: Canvas, seen: Bounds) => void,
): void {
  const [width, height] = lens.size.map((side) => Math.ceil(side * devicePixelRatio));
  if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
  const canvas = element.getContext('2d')!;
  const scale = lens.zoom * devicePixelRatio;
  canvas.reset();
  canvas.setTransform(scale, 0, 0, scale, ...times(lens.origin, devicePixelRatio));
  draw(canvas, { min: toDrawing(lens, [0, 0]), max: toDrawing(lens, lens.size) });
}
