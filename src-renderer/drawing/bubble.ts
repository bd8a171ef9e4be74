import type { Vec } from '../../src-shared/math/vec.ts';
import { gameFont } from './game-font.ts';
import { isolated, paint, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

/** Pixels. */
const [WIDEST, LINE_HEIGHT, PADDING, TAIL] = [190, 17, 9, 8];
const MOST_LINES = 6;

const graphemes = new Intl.Segmenter();

/** Breaks at spaces, and inside a word that is too long for a line. */
function wrapped(canvas: Canvas, text: string): string[] {
  const lines: string[] = [];
  let line = '';
  for (const { segment } of graphemes.segment(text.replaceAll(/\s+/g, ' '))) {
    if (lines.length === MOST_LINES) return lines.with(-1, `${lines.at(-1)}…`);
    line += segment;
    if (canvas.measureText(line).width <= WIDEST) continue;
    const space = line.lastIndexOf(' ');
    const cut = space > 0 ? space : line.length - segment.length;
    lines.push(line.slice(0, cut));
    line = line.slice(cut).trimStart();
  }
  return line ? [...lines, line] : lines;
}

/** A speech bubble whose tail is at `tip`. `scale` is in units per pixel, so that it is readable at any zoom. */
export function drawBubble(
  canvas: Canvas,
  text: string,
  tip: Vec,
  scale: number,
  colour = THEME.behaviours.ink,
): void {
  isolated(canvas, () => {
    canvas.translate(...tip);
    canvas.scale(scale, scale);
    canvas.font = `600 13px ${gameFont()}`;
    const lines = wrapped(canvas, text);
    const width = Math.max(16, ...lines.map((line) => canvas.measureText(line).width)) + 2 * PADDING;
    const height = lines.length * LINE_HEIGHT + PADDING + 1;
    canvas.beginPath();
    canvas.roundRect(-width / 2, -height - TAIL, width, height, 9);
    paint(canvas, '#ffffff', colour, 1.5);
    canvas.beginPath();
    for (const [x, y] of [
      [-6, -TAIL - 1],
      [0, 0],
      [6, -TAIL - 1],
    ] as Vec[])
      canvas.lineTo(x, y);
    paint(canvas, '#ffffff', colour, 1.5);
    canvas.fillStyle = colour;
    canvas.textAlign = 'center';
    lines.forEach((line, index) => canvas.fillText(line, 0, -height - TAIL + (index + 1) * LINE_HEIGHT + 1));
  });
}
