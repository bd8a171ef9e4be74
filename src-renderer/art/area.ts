import type { Outline } from '../../src-shared/math/outline.ts';
import { isolated, paint, traceOutline, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

/** `glow` runs from 0 to 1 as a rule that watches the area fires. */
export function drawArea(canvas: Canvas, outline: Outline, glow = 0): void {
  isolated(canvas, () => {
    traceOutline(canvas, outline);
    canvas.globalAlpha *= 0.14 + 0.4 * glow;
    paint(canvas, THEME.story.area);
  });
  isolated(canvas, () => {
    canvas.setLineDash([12, 9]);
    paint(canvas, undefined, THEME.story.area, 3);
  });
}
