import type { Joint } from '../../../src-shared/model/scene.ts';
import { paint, traceOutline } from '../pen.ts';
import { THEME } from '../theme.ts';
import type { Painter } from './painter.ts';

export const JOINT_PAINTER: Painter<Joint> = {
  layer: () => 'characters',
  draw(canvas, _joint, { outline }) {
    traceOutline(canvas, outline);
    paint(canvas, THEME.behaviours.area);
  },
};
