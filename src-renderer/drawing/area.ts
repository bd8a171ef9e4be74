import type { Outline } from '../../src-shared/math/outline.ts';
import { isolated, paint, traceOutline, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

export function drawArea(canvas: Canvas, outline: Outline): void {
  isolated(canvas, () => {
    traceOutline(canvas, outline);
    canvas.globalAlpha *= 0.12;
    paint(canvas, THEME.story.area);
  });
  isolated(canvas, () => {
    canvas.setLineDash([12, 9]);
    paint(canvas, undefined, THEME.story.area, 3);
  });
}
