import type { Outline } from '../../src-shared/math/outline.ts';
import type { Pose } from '../../src-shared/math/pose.ts';
import type { Vec } from '../../src-shared/math/vec.ts';

export type Canvas = CanvasRenderingContext2D;

export const FULL_TURN = Math.PI * 2;

export function isolated(canvas: Canvas, draw: () => void): void {
  canvas.save();
  draw();
  canvas.restore();
}

export function atPose(canvas: Canvas, { position, rotation }: Pose, draw: () => void): void {
  isolated(canvas, () => {
    canvas.translate(position[0], position[1]);
    canvas.rotate((rotation * Math.PI) / 180);
    draw();
  });
}

/** Draws in the world's frame on a canvas that is in the frame of this pose. */
export function outOfPose(canvas: Canvas, { position, rotation }: Pose, draw: () => void): void {
  isolated(canvas, () => {
    canvas.rotate((-rotation * Math.PI) / 180);
    canvas.translate(-position[0], -position[1]);
    draw();
  });
}

function traceLine(canvas: Canvas, points: Vec[]): void {
  canvas.beginPath();
  for (const [x, y] of points) canvas.lineTo(x, y);
}

export function tracePolygon(canvas: Canvas, points: Vec[]): void {
  traceLine(canvas, points);
  canvas.closePath();
}

export function traceEllipse(canvas: Canvas, [x, y]: Vec, width: number, height = width, turn = 0): void {
  canvas.beginPath();
  canvas.ellipse(x, y, width, height, turn, 0, FULL_TURN);
}

export function traceOutline(canvas: Canvas, outline: Outline): void {
  if (outline.type === 'circle') return traceEllipse(canvas, [0, 0], outline.radius);
  if (outline.type === 'polygon') return tracePolygon(canvas, outline.points);
  const [width, height] = outline.size;
  canvas.beginPath();
  canvas.roundRect(-width / 2, -height / 2, width, height, Math.min(2.5, width / 4, height / 4));
}

/** Fills and strokes the current path; leave either colour out to skip it. */
export function paint(
  canvas: Canvas,
  fill?: string | CanvasGradient | CanvasPattern,
  stroke?: string,
  width = 2,
): void {
  if (fill) {
    canvas.fillStyle = fill;
    canvas.fill();
  }
  if (!stroke) return;
  canvas.strokeStyle = stroke;
  canvas.lineWidth = width;
  canvas.lineJoin = canvas.lineCap = 'round';
  canvas.stroke();
}

export function dot(
  canvas: Canvas,
  centre: Vec,
  radius: number,
  fill: string,
  stroke?: string,
  width?: number,
): void {
  traceEllipse(canvas, centre, radius);
  paint(canvas, fill, stroke, width);
}

export function line(canvas: Canvas, points: Vec[], colour: string, width: number): void {
  traceLine(canvas, points);
  paint(canvas, undefined, colour, width);
}

/** Paints an SVG path. */
export function shape(canvas: Canvas, path: string, fill?: string, stroke?: string, width = 2): void {
  const traced = new Path2D(path);
  if (fill) {
    canvas.fillStyle = fill;
    canvas.fill(traced);
  }
  if (!stroke) return;
  canvas.strokeStyle = stroke;
  canvas.lineWidth = width;
  canvas.lineJoin = canvas.lineCap = 'round';
  canvas.stroke(traced);
}
