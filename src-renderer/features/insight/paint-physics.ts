import type { Ghost } from '../../../src-shared/analysis/forecast.ts';
import type { Contact } from '../../../src-shared/analysis/jobs/touch.ts';
import { boundsOverlap } from '../../../src-shared/math/bounds.ts';
import { add, times } from '../../../src-shared/math/vec.ts';
import { atPose, dot, isolated, line, paint, traceOutline, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentLevel } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { drawCross } from '../../editor/stage/marks.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { contactOverlay, ghostOverlay } from './background-overlays.ts';
import { loadsOf } from './loads.ts';
import { useOverlays } from './overlays.ts';
import { drawAuthoredColliders, drawLiveColliders } from './paint-colliders.ts';
import { drawLoads, drawMappedShot } from './paint-insight.ts';
import { drawReach } from './paint-reach.ts';

function drawGhost(canvas: Canvas, ghost: Ghost): void {
  const colour = ghost.lost ? THEME.stage.trouble : THEME.physics.ghost;
  isolated(canvas, () => {
    canvas.setLineDash([pixels(0.5), pixels(5)]);
    line(canvas, ghost.path, `${colour}a0`, pixels(1.8));
  });
  if (ghost.lost) return drawCross(canvas, ghost.position, colour, 2);
  atPose(canvas, ghost, () => {
    traceOutline(canvas, ghost.outline);
    canvas.setLineDash([pixels(3), pixels(3.5)]);
    paint(canvas, '#ffffff59', `${colour}c0`, pixels(1.25));
  });
}

/** Pixels. */
const NORMAL_LENGTH = 13;

/** Each normal is drawn on its upper side: which of the two bodies it points from means nothing to a designer. */
function drawContacts(canvas: Canvas, contacts: Contact[]): void {
  const view = visibleBounds();
  for (const { point, normal } of contacts) {
    if (!boundsOverlap({ min: point, max: point }, view)) continue;
    const tip = add(point, times(normal, pixels(normal[1] > 0 ? -NORMAL_LENGTH : NORMAL_LENGTH)));
    line(canvas, [point, tip], THEME.physics.contact, pixels(1.5));
    dot(canvas, point, pixels(2.75), THEME.physics.contact, '#ffffff', pixels(1));
  }
}

/** Paints the physics and analysis overlays, in EDIT and in PLAY. */
export function paintPhysics(canvas: Canvas): void {
  const { ghosts, colliders, contacts, reach, loads } = useOverlays.getState();
  const { session } = usePlay.getState();
  const level = session?.level ?? currentLevel();
  if (!level) return;
  // Analysis results are out of date once a drag has moved part of the level.
  const asAuthored = !session && !useFeedback.getState().preview;
  const found = loads && asAuthored && loadsOf(level);
  if (found) drawLoads(canvas, level, found);
  if (reach) drawReach(canvas, level);
  if (colliders && session) drawLiveColliders(canvas, session.bodies());
  if (colliders && !session) drawAuthoredColliders(canvas, level);
  if (contacts && session) drawContacts(canvas, session.run.contacts());
  if (session || asAuthored) drawMappedShot(canvas);
  if (!asAuthored) return;
  if (ghosts) for (const ghost of ghostOverlay.itemsOf(level)) drawGhost(canvas, ghost);
  if (contacts) drawContacts(canvas, contactOverlay.itemsOf(level));
}
