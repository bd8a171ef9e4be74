import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Level, Stickman } from '../../../src-shared/model/scene.ts';
import { failureText } from '../../../src-shared/sim/stickman/failure-text.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import { standingPosture } from '../../../src-shared/sim/stickman/rig.ts';
import { drawBubble } from '../../drawing/bubble.ts';
import type { Canvas } from '../../drawing/pen.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';
import { drawFaintStickman } from '../../drawing/stickman.ts';
import { THEME } from '../../drawing/theme.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawRouteLine } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { MOST_WITH_HANDLES } from '../view.ts';
import { routeOf } from './routes.ts';
import { waypointsOf } from './waypoints.ts';

const { trouble: TROUBLE } = THEME.stage;

/** Units above the ground at which a path is drawn, clear of the grass. */
const PATH_LIFT = 8;

/** Draws his simulated path once it has been traced, and until then straight lines between his targets. */
function drawRoute(canvas: Canvas, level: Level, authored: Stickman): void {
  const stickman = asShown(authored);
  const route = stickman === authored ? routeOf(level, authored) : undefined;
  const path = route?.path ?? [stickman.position, ...waypointsOf(level, stickman).map(({ point }) => point)];
  drawRouteLine(
    canvas,
    path.map((point) => add(point, [0, -PATH_LIFT])),
    route ? 1 : 0.5,
  );
  const failed = route?.endings.findIndex((ending) => ending?.failure) ?? -1;
  const { failure, position } = route?.endings[failed] ?? {};
  if (!failure || !position) return;
  const facing = (stickman.actions[failed]!.x ?? Infinity) < position[0] ? -1 : 1;
  drawFaintStickman(canvas, stickman.stage_object_id, standingPosture(position, facing), facing);
  drawBubble(
    canvas,
    `${failed + 1}: ${failureText(failure, level)}`,
    add(position, [0, -BUILD.height - 4]),
    pixels(1),
    TROUBLE,
  );
}

/** What he says, and what he failed to do. */
function drawLiveStickmen(canvas: Canvas, session: PlaySession): void {
  const { level } = session;
  for (const { mode, joints, trouble, saying } of session.stickmen()) {
    if (mode === 'gone') continue;
    const overhead: Vec = add(joints.head, [0, -BUILD.head - 8]);
    if (trouble && !saying)
      drawBubble(canvas, failureText(trouble, level), overhead, pixels(1), THEME.stage.trouble);
    if (saying) drawBubble(canvas, saying, overhead, pixels(1));
  }
}

export function paintRoutes(canvas: Canvas, level: Level): void {
  const { session } = usePlay.getState();
  if (session) return drawLiveStickmen(canvas, session);
  const selected = selectedObjects();
  if (selected.length <= MOST_WITH_HANDLES)
    for (const object of selected) if (isStickman(object)) drawRoute(canvas, level, object);
}
