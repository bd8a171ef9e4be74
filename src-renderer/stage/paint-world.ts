import type { Canvas } from '../art/pen.ts';
import { drawTrails } from '../play/draw-paths.ts';
import { drawRun } from '../play/draw-run.ts';
import { pixels } from '../state/camera.ts';
import { feelPreview } from '../state/feel-preview.ts';
import { usePlay } from '../state/play.ts';
import { currentLevel } from '../state/workspace.ts';
import { paintFeelPreview } from './paint-feel-preview.ts';
import { paintStill } from './still-picture.ts';

export function paintWorld(canvas: Canvas): void {
  const { session, lastRun, aim } = usePlay.getState();
  const level = currentLevel();
  drawTrails(canvas, lastRun?.trails ?? [], session ? 0.35 : 0.8, pixels(1));
  if (session) {
    drawTrails(canvas, session.trails, 1, pixels(1));
    drawRun(canvas, session, aim);
  } else if (level) {
    (feelPreview.active ? paintFeelPreview : paintStill)(canvas, level);
  }
}
