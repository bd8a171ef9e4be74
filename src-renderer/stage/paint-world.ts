import { boundsOverlap, grow } from '../../src-shared/math/bounds.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { drawObject } from '../art/object.ts';
import { atPose, dot, type Canvas } from '../art/pen.ts';
import { THEME } from '../art/theme.ts';
import type { Trail } from '../play/session.ts';
import { pixels, visibleBounds } from '../state/camera.ts';
import { paintOrder, placedFigure } from '../state/figures.ts';
import { usePlay } from '../state/play.ts';
import { previewWobbles, wobbled } from '../state/wobble-preview.ts';
import { currentLevel } from '../state/workspace.ts';
import { paintRun } from './paint-run.ts';

/** Units that artwork may reach beyond its solid: ears, grass, a wobble. */
const ART_MARGIN = 40;

/** The latest is the strongest. */
function drawTrails(canvas: Canvas, trails: Trail[], strength: number): void {
  trails.forEach((trail, index) => {
    canvas.globalAlpha = strength * (index === trails.length - 1 ? 1 : 0.55);
    for (const point of trail)
      dot(canvas, point, Math.max(4, pixels(2.2)), '#ffffff', `${THEME.stage.ink}b0`, pixels(1));
  });
  canvas.globalAlpha = 1;
}

function paintAuthored(canvas: Canvas, { scene, assets }: Level): void {
  const view = grow(visibleBounds(), ART_MARGIN);
  for (const object of paintOrder(scene.objects)) {
    const figure = placedFigure(object, assets);
    // A slingshot's queue reaches far from it.
    if (object.type !== 'slingshot' && !boundsOverlap(figure.bounds, view)) continue;
    atPose(canvas, wobbled(figure, previewWobbles.sample(object.stage_object_id)), () =>
      drawObject(canvas, object, figure.outline, assets),
    );
  }
}

/** Draws each object at its pose with its presentation on top, worked out afresh for every frame. */
export function paintWorld(canvas: Canvas): void {
  const { session, lastRun } = usePlay.getState();
  const level = currentLevel();
  drawTrails(canvas, lastRun?.trails ?? [], session ? 0.35 : 0.8);
  if (session) {
    drawTrails(canvas, session.trails, 1);
    paintRun(canvas, session);
  } else if (level) {
    paintAuthored(canvas, level);
  }
}
