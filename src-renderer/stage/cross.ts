import { add, type Vec } from '../../src-shared/math/vec.ts';
import { line, type Canvas } from '../art/pen.ts';
import { pixels } from '../state/camera.ts';

/** Pixels from the middle of the cross to the end of an arm. */
const ARM = 5;

export function drawCross(canvas: Canvas, at: Vec, colour: string, widthPixels: number): void {
  const arm = pixels(ARM);
  for (const slope of [arm, -arm])
    line(canvas, [add(at, [-arm, -slope]), add(at, [arm, slope])], colour, pixels(widthPixels));
}
