import type { Outline } from '../../../src-shared/math/outline.ts';
import { isZone } from '../../../src-shared/model/objects/area.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import { drawZone, STILL_ZONE } from '../contraptions/draw-zone.ts';
import { isolated, paint, traceOutline, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { BEYOND, type Painter } from './painter.ts';

function drawDashes(canvas: Canvas, outline: Outline, colour: string): void {
  isolated(canvas, () => {
    traceOutline(canvas, outline);
    canvas.setLineDash([12, 9]);
    paint(canvas, undefined, colour, 3);
  });
}

export const AREA_PAINTER: Painter<Area> = {
  layer: ({ water }) => (water ? 'water' : 'markers'),
  draw(canvas, area, { outline, level }) {
    isolated(canvas, () => {
      if (isZone(area)) {
        if (area.starts_off) canvas.globalAlpha *= 0.45;
        return drawZone(canvas, area, level, STILL_ZONE);
      }
      traceOutline(canvas, outline);
      canvas.globalAlpha *= 0.12;
      paint(canvas, THEME.behaviours.area);
    });
    const zone: boolean = isZone(area);
    if (!zone) drawDashes(canvas, outline, THEME.behaviours.area);
    else if (area.starts_off) drawDashes(canvas, outline, THEME.contraptions.wind.edge);
  },
  /** Water that reaches a side of the world is drawn on past it, as the ground is. */
  inGame(area, [worldWidth]) {
    if (!area.water) return area;
    const [[x, y], [width, height]] = [area.position, area.size];
    const [left, right] = [x - width / 2 <= 0 ? BEYOND : 0, x + width / 2 >= worldWidth ? BEYOND : 0];
    return { ...area, position: [x + (right - left) / 2, y], size: [width + left + right, height] };
  },
};
