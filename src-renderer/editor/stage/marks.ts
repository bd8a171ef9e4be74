import { add, type Vec } from '../../../src-shared/math/vec.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import { atPose, isolated, line, paint, traceOutline, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels, visibleBounds } from './camera.ts';

/** Outlines a shape with a line whose on-screen width is the same at any zoom. */
export function drawOutline(
  canvas: Canvas,
  shape: PlacedShape,
  colour: string,
  widthPixels: number,
  dashed = false,
): void {
  atPose(canvas, shape, () => {
    traceOutline(canvas, shape.outline);
    if (dashed) canvas.setLineDash([pixels(4), pixels(4)]);
    paint(canvas, dashed ? `${colour}1c` : undefined, colour, pixels(widthPixels));
  });
}

/** The dashed line of a stickman's route or a prop's path. */
export function drawRouteLine(canvas: Canvas, points: Vec[], opacity: number): void {
  isolated(canvas, () => {
    canvas.globalAlpha = opacity;
    line(canvas, points, '#ffffffb0', pixels(5));
    canvas.setLineDash([pixels(6), pixels(6)]);
    line(canvas, points, THEME.behaviours.route, pixels(2.5));
  });
}

/** Draws in pixels from a world point, so that it is the same size at any zoom. */
export function inPixels(canvas: Canvas, at: Vec, draw: () => void): void {
  isolated(canvas, () => {
    canvas.translate(...at);
    canvas.scale(pixels(1), pixels(1));
    draw();
  });
}

/** Draws a dark label at `offsetPixels` from a world point, moved left if it would pass the stage's edge. */
export function drawTag(canvas: Canvas, text: string, at: Vec, offsetPixels: Vec): void {
  inPixels(canvas, at, () => {
    canvas.font = `600 12px ${THEME.type.family}`;
    const width = canvas.measureText(text).width + 14;
    const room = (visibleBounds().max[0] - at[0]) / pixels(1);
    canvas.translate(
      room > 0 ? Math.min(offsetPixels[0], room - width - 4) : offsetPixels[0],
      offsetPixels[1],
    );
    canvas.beginPath();
    canvas.roundRect(0, 0, width, 22, 6);
    paint(canvas, `${THEME.stage.ink}e6`);
    canvas.fillStyle = '#ffffff';
    canvas.fillText(text, 7, 15);
  });
}

/** Pixels from the middle of the cross to the end of an arm. */
const ARM = 5;

export function drawCross(canvas: Canvas, at: Vec, colour: string, widthPixels: number): void {
  const arm = pixels(ARM);
  for (const slope of [arm, -arm])
    line(canvas, [add(at, [-arm, -slope]), add(at, [arm, slope])], colour, pixels(widthPixels));
}
