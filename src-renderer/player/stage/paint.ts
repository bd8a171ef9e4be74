import { grow, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { BirdKind } from '../../../src-shared/model/scene.ts';
import { withBackdrop } from '../../art/artwork.ts';
import { drawBackdrop } from '../../art/backdrop.ts';
import { drawBird } from '../../art/bird.ts';
import { paintOrder } from '../../art/figures.ts';
import { atPose, dot, isolated, line, shape, type Canvas } from '../../art/pen.ts';
import { THEME } from '../../art/theme.ts';
import { drawArc, drawTrails } from '../../play/draw-paths.ts';
import { drawRun } from '../../play/draw-run.ts';
import type { Match } from './match.ts';

/** Enough to show the way, and too little to do the aiming. */
const ARC = { dots: 9, secondsApart: 0.04 };

/** The trails of this many shots stay in the sky. */
const TRAILS_KEPT = 2;

/** Pixels that a shake may move the view by. */
const SHAKE_ROOM = 64;

const DEPTHS = '#2a2230';

/** Beneath the world's floor, which an upright screen or a shake shows. */
function drawDepths(canvas: Canvas, { min, max }: Bounds, floor: number): void {
  if (max[1] <= floor) return;
  canvas.fillStyle = DEPTHS;
  canvas.fillRect(min[0], floor, max[0] - min[0], max[1] - floor);
}

/** In pixels: a badge at the top for each bird that is above the screen. */
function drawHighBirds(canvas: Canvas, { session, view }: Match, [width]: Vec, zoom: number): void {
  for (const { spec, position, gone } of session.bodies()) {
    if (spec.kind !== 'bird' || gone || position[1] > view.min[1]) continue;
    const x = clamp((position[0] - view.min[0]) * zoom, 24, width - 24);
    atPose(canvas, { position: [x, 32], rotation: 0 }, () => {
      shape(canvas, 'M-9 -16L0 -28L9 -16Z', THEME.stage.ink);
      dot(canvas, [0, 0], 18, '#ffffff', THEME.stage.ink, 2.5);
      drawBird(canvas, spec.variety as BirdKind, 10);
    });
  }
}

/** In pixels: the pull, under the pointer, since a drag may begin far from the sling. */
function drawDrag(canvas: Canvas, [from, to]: [Vec, Vec]): void {
  isolated(canvas, () => {
    canvas.globalAlpha = 0.4;
    canvas.setLineDash([1, 9]);
    line(canvas, [from, to], THEME.stage.ink, 3.5);
    canvas.setLineDash([]);
    dot(canvas, from, 5, '#ffffff', THEME.stage.ink, 1.5);
  });
}

/** Fills the canvas, which is `screen` CSS pixels large. */
export function paintMatch(canvas: Canvas, match: Match, screen: Vec): void {
  const { session, view, aim, drag } = match;
  const { size, objects } = session.level.scene;
  const zoom = screen[0] / sizeOf(view)[0];
  const density = canvas.canvas.width / screen[0];
  const shown = paintOrder(objects).filter(({ type }) => type !== 'area' && type !== 'placeholder');
  const around = grow(view, SHAKE_ROOM / zoom);

  canvas.setTransform(density, 0, 0, density, 0, 0);
  withBackdrop(match.setting.stop.episode.backdrop, () =>
    isolated(canvas, () => {
      canvas.translate(...session.presentation.frame.view.shift);
      canvas.scale(zoom, zoom);
      canvas.translate(-view.min[0], -view.min[1]);
      drawBackdrop(canvas, around, size);
      drawTrails(canvas, session.trails.slice(-TRAILS_KEPT), 1, 1 / zoom);
      drawRun(canvas, session, aim, shown);
      drawDepths(canvas, around, size[1]);
      if (aim) drawArc(canvas, session.run.blueprint, aim, ARC, 1 / zoom);
    }),
  );
  drawHighBirds(canvas, match, screen, zoom);
  if (drag && aim) drawDrag(canvas, drag);
}
