import { unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { add, subtract, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { dot, line, type Canvas } from '../../drawing/pen.ts';
import { asShown } from '../tools/drag-preview.ts';
import { pixels } from './camera.ts';

export const HALO = '#ffffff';

/** Pixels. */
const ARROWHEAD = 5;

/** The most arrows or outlines to draw for one field or link. More would hide the level. */
export const MOST_MARKS = 150;

export function boundsShown(objects: SceneObject[], level: Level): Bounds {
  return unite(objects.map((object) => boundedShapeOf(asShown(object), level).bounds));
}

/** An arrow with a white edge, which shows against any background. */
export function drawEdgedArrow(canvas: Canvas, from: Vec, to: Vec, colour: string): void {
  drawArrow(canvas, from, to, HALO, 4);
  drawArrow(canvas, from, to, colour, 2);
}

/** Shows that the thing at `from` acts on the thing at `to`. */
export function drawLink(canvas: Canvas, from: Vec, to: Vec, colour: string): void {
  drawEdgedArrow(canvas, from, to, colour);
  dot(canvas, from, pixels(3.5), colour, HALO, pixels(1));
}

export function drawArrow(canvas: Canvas, from: Vec, to: Vec, colour: string, widthPixels: number): void {
  const [backX, backY] = withLength(subtract(from, to), pixels(ARROWHEAD));
  const head = [add(to, [backX - backY, backY + backX]), to, add(to, [backX + backY, backY - backX])];
  for (const points of [[from, to], head]) line(canvas, points, colour, pixels(widthPixels));
}
