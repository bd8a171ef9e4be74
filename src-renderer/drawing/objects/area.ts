import type { Area } from '../../../src-shared/model/scene.ts';
import { isolated, paint, traceOutline } from '../pen.ts';
import { THEME } from '../theme.ts';
import type { Painter } from './painter.ts';

export const AREA_PAINTER: Painter<Area> = {
  layer: () => 'markers',
  draw(canvas, _area, { outline }) {
    isolated(canvas, () => {
      traceOutline(canvas, outline);
      canvas.globalAlpha *= 0.12;
      paint(canvas, THEME.behaviours.area);
    });
    isolated(canvas, () => {
      canvas.setLineDash([12, 9]);
      paint(canvas, undefined, THEME.behaviours.area, 3);
    });
  },
};
