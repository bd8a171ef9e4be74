import { dot, type Canvas } from '../art/pen.ts';
import { THEME } from '../art/theme.ts';
import type { Trail } from '../play/session.ts';
import { pixels } from '../state/camera.ts';
import { feelPreview } from '../state/feel-preview.ts';
import { usePlay } from '../state/play.ts';
import { currentLevel } from '../state/workspace.ts';
import { paintFeelPreview } from './paint-feel-preview.ts';
import { paintRun } from './paint-run.ts';
import { paintStill } from './still-picture.ts';

/** The latest is the strongest. */
function drawTrails(canvas: Canvas, trails: Trail[], strength: number): void {
  trails.forEach((trail, index) => {
    canvas.globalAlpha = strength * (index === trails.length - 1 ? 1 : 0.55);
    for (const point of trail)
      dot(canvas, point, Math.max(4, pixels(2.2)), '#ffffff', `${THEME.stage.ink}b0`, pixels(1));
  });
  canvas.globalAlpha = 1;
}

export function paintWorld(canvas: Canvas): void {
  const { session, lastRun } = usePlay.getState();
  const level = currentLevel();
  drawTrails(canvas, lastRun?.trails ?? [], session ? 0.35 : 0.8);
  if (session) {
    drawTrails(canvas, session.trails, 1);
    paintRun(canvas, session);
  } else if (level) {
    (feelPreview.active ? paintFeelPreview : paintStill)(canvas, level);
  }
}
