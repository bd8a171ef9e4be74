import type { Canvas } from '../../drawing/pen.ts';
import { MIN_POWER } from '../../drawing/runs/aiming.ts';
import { drawOrders } from '../../drawing/runs/draw-orders.ts';
import { drawArc, drawCountdown, drawTrails } from '../../drawing/runs/draw-paths.ts';
import { drawRun } from '../../drawing/runs/draw-run.ts';
import type { StageAnimation } from '../../editor/features.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawTag } from '../../editor/stage/marks.ts';
import { withSession } from './play.ts';

const ARC = { dots: 44, secondsApart: 0.04 };

export function paintAim(canvas: Canvas): void {
  const { aim, session } = usePlay.getState();
  const sling = session?.run.blueprint.sling;
  if (!session || !aim || !sling || aim.power < MIN_POWER) return;
  drawArc(canvas, session.run, aim, ARC, pixels(1));
  drawTag(canvas, `${aim.angle.toFixed(1)}°  ·  ${Math.round(aim.power * 100)}%`, sling.position, [-48, -72]);
}

/** The paths of the last run's birds, which are fainter during the next. */
export function paintLastTrails(canvas: Canvas): void {
  const { session, lastRun } = usePlay.getState();
  drawTrails(canvas, lastRun?.trails ?? [], session ? 0.35 : 0.8, pixels(1));
}

export function runAnimation(): StageAnimation | undefined {
  const { session, mode, aim } = usePlay.getState();
  if (!session) return undefined;
  return {
    presentation: session.presentation,
    advance: mode === 'play' ? (seconds) => withSession(() => session.advance(seconds)) : undefined,
    paint(canvas) {
      drawTrails(canvas, session.trails, 1, pixels(1));
      drawRun(canvas, session, aim);
      drawOrders(canvas, session, pixels(1));
      drawCountdown(canvas, session, pixels(1));
    },
  };
}
