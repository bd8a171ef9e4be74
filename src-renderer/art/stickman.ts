import type { Stickman } from '../../src-shared/model/scene.ts';
import { dot, line, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

export function drawStandingStickman(canvas: Canvas, _stickman: Stickman): void {
  const { ink, face } = THEME.story;
  line(
    canvas,
    [
      [-10, 0],
      [0, -72],
      [10, 0],
    ],
    ink,
    7,
  );
  line(
    canvas,
    [
      [0, -72],
      [0, -126],
    ],
    ink,
    7,
  );
  dot(canvas, [0, -143], 16, face, ink, 4);
}
