import { cornersOf, grow, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { length, type Vec } from '../../../src-shared/math/vec.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { withBackdrop } from '../../drawing/artwork.ts';
import { drawBackdrop } from '../../drawing/backdrop.ts';
import { drawBird } from '../../drawing/bird.ts';
import { atPose, dot, isolated, line, shape, type Canvas } from '../../drawing/pen.ts';
import { drawOrders } from '../../drawing/runs/draw-orders.ts';
import { drawArc, drawCountdown, drawTrails } from '../../drawing/runs/draw-paths.ts';
import { drawRun } from '../../drawing/runs/draw-run.ts';
import { drawTerrain } from '../../drawing/terrain.ts';
import { THEME } from '../../drawing/theme.ts';
import type { Match } from './match.ts';

/** The aiming arc: long enough to show the direction, but too short to show where the bird lands. */
const ARC = { dots: 9, secondsApart: 0.04 };

/** With wind or water a flight cannot be judged from its start, so the arc goes far enough to be seen to bend. */
const LONG_ARC = { dots: 22, secondsApart: 0.04 };

/** The game's text is larger than the editor's. */
const COUNTDOWN_SCALE = 1.3;

/** The trails of this many shots stay in the sky. */
const TRAILS_KEPT = 2;

/** The soil under the world fades to this colour over this depth. */
const DEPTHS = { colour: '#26203a', units: 900 };

/** Units: the soil covers the outline of the ground above it, and its own turf is clipped away. */
const SEAM = 4;
const TURF_ROOM = 60;

/** Beneath the world's floor, which an upright screen or a shake shows. */
function drawDepths(canvas: Canvas, { min, max }: Bounds, floor: number): void {
  if (max[1] < floor + 1) return;
  isolated(canvas, () => {
    const below = new Path2D();
    below.rect(min[0], floor - SEAM, max[0] - min[0], max[1] - floor + SEAM);
    canvas.clip(below);
    drawTerrain(canvas, cornersOf(grow({ min: [min[0], floor], max }, TURF_ROOM)));
    const fade = canvas.createLinearGradient(0, floor, 0, floor + DEPTHS.units);
    fade.addColorStop(0, `${DEPTHS.colour}00`);
    fade.addColorStop(1, DEPTHS.colour);
    canvas.fillStyle = fade;
    canvas.fill(below);
  });
}

/**
 * The distance from the top to a high bird's badge, clear of the buttons: `least` pixels, or `share` of the shorter
 * side.
 */
const BADGE_DROP = { least: 92, share: 0.135 };

/** In pixels: a badge at the top for each bird that is above the screen. */
function drawHighBirds(canvas: Canvas, { session, view }: Match, screen: Vec, zoom: number): void {
  const y = Math.max(BADGE_DROP.least, Math.min(...screen) * BADGE_DROP.share);
  for (const { spec, position, gone } of session.bodies()) {
    if (!spec.bird || gone || position[1] > view.min[1]) continue;
    const x = clamp((position[0] - view.min[0]) * zoom, 24, screen[0] - 24);
    atPose(canvas, { position: [x, y], rotation: 0 }, () => {
      shape(canvas, 'M-9 -16L0 -28L9 -16Z', THEME.stage.ink);
      dot(canvas, [0, 0], 18, '#ffffff', THEME.stage.ink, 2.5);
      drawBird(canvas, entryOf(session.level.tuning, 'birds', spec.bird!), 10);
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
  const { session, view, aim, drag, shown } = match;
  const { size } = session.level.scene;
  const zoom = screen[0] / sizeOf(view)[0];
  const density = canvas.canvas.width / screen[0];
  const { shift } = session.presentation.frame.view;
  const around = grow(view, length(shift) / zoom);

  canvas.setTransform(density, 0, 0, density, 0, 0);
  withBackdrop(match.setting.stop.episode.backdrop, () =>
    isolated(canvas, () => {
      canvas.translate(...shift);
      canvas.scale(zoom, zoom);
      canvas.translate(-view.min[0], -view.min[1]);
      drawBackdrop(canvas, grow(around, 1 / zoom), size);
      drawTrails(canvas, session.trails.slice(-TRAILS_KEPT), 1, 1 / zoom);
      drawRun(canvas, session, aim, shown);
      drawDepths(canvas, around, size[1]);
      drawOrders(canvas, session, 1 / zoom, match.orders.selection);
      if (aim) drawArc(canvas, session.run, aim, session.zones.length > 0 ? LONG_ARC : ARC, 1 / zoom);
      drawCountdown(canvas, session, COUNTDOWN_SCALE / zoom);
    }),
  );
  drawHighBirds(canvas, match, screen, zoom);
  if (drag && aim) drawDrag(canvas, drag);
}
