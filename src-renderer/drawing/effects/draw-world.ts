import { isolated, type Canvas } from '../pen.ts';
import { drawPresented, type Drawable } from './draw-object.ts';
import { drawParticles } from './draw-particles.ts';
import { drawFringes, drawWashes, turnView } from './draw-view.ts';
import type { Presentation } from './presentation.ts';

/** Draws the objects, back to front, with all the active feel effects. */
export function drawWorld(
  canvas: Canvas,
  drawables: Drawable[],
  presentation: Presentation,
  wobbles = presentation.wobbles,
): void {
  const { frame, particles } = presentation;
  isolated(canvas, () => {
    turnView(canvas, frame.view);
    for (const drawable of drawables) drawable.drawBehind?.(canvas);
    drawFringes(canvas, frame.view, drawables);
    for (const drawable of drawables)
      drawPresented(canvas, drawable, wobbles.sample(drawable.id), frame.objects.get(drawable.id));
    drawParticles(canvas, particles, frame.playing);
  });
  drawWashes(canvas, frame.view);
}
