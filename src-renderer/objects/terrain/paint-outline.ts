import { polygonFault } from '../../../src-shared/math/polygon.ts';
import { dot, paint, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';

export function paintOutline(canvas: Canvas): void {
  const { corners, nextCorner } = useFeedback.getState();
  const points = nextCorner ? [...corners, nextCorner] : corners;
  const colour = points.length > 3 && polygonFault(points) ? THEME.stage.trouble : THEME.stage.selection;
  tracePolygon(canvas, points);
  paint(canvas, `${THEME.terrain.soil}88`, colour, pixels(2));
  points.forEach((point, index) =>
    dot(canvas, point, pixels(index === 0 ? 5.5 : 3.5), '#ffffff', colour, pixels(1.5)),
  );
}
