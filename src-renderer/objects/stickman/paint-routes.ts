import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Level, Stickman } from '../../../src-shared/model/scene.ts';
import { failureText } from '../../../src-shared/sim/stickman/failure-text.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import { standingPosture } from '../../../src-shared/sim/stickman/rig.ts';
import { drawBubble } from '../../drawing/bubble.ts';
import { dot, isolated, line, type Canvas } from '../../drawing/pen.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';
import { drawFaintStickman } from '../../drawing/stickman.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentSelection, selectedObjects } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { inPixels } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { routeOf } from './routes.ts';
import { PIN_HEIGHT, surfaceNear, waypointsOf } from './waypoints.ts';

const ROUTE = THEME.story.route;
const { trouble: TROUBLE } = THEME.stage;

/** Units above the ground at which a path is drawn, clear of the grass. */
const PATH_LIFT = 8;

function drawPin(canvas: Canvas, text: string, foot: Vec, colour = ROUTE): void {
  const head = add(foot, [0, -pixels(PIN_HEIGHT)]);
  line(canvas, [foot, head], colour, pixels(2));
  dot(canvas, head, pixels(10), colour, '#ffffff', pixels(1.5));
  inPixels(canvas, head, () => {
    canvas.font = `700 11px ${THEME.type.family}`;
    canvas.fillStyle = '#ffffff';
    canvas.textAlign = 'center';
    canvas.fillText(text, 0, 4);
  });
}

function drawPath(canvas: Canvas, points: Vec[], traced: boolean): void {
  const lifted = points.map((point) => add(point, [0, -PATH_LIFT]));
  isolated(canvas, () => {
    canvas.globalAlpha = traced ? 1 : 0.5;
    line(canvas, lifted, '#ffffffb0', pixels(5));
    canvas.setLineDash([pixels(6), pixels(6)]);
    line(canvas, lifted, ROUTE, pixels(2.5));
  });
}

/** Draws his simulated path once it has been traced, and until then straight lines between his targets. */
function drawRoute(canvas: Canvas, level: Level, authored: Stickman): void {
  const stickman = asShown(authored);
  const route = stickman === authored ? routeOf(level, authored) : undefined;
  const waypoints = waypointsOf(level, stickman);
  drawPath(
    canvas,
    route?.path ?? [stickman.position, ...waypoints.map(({ point }) => point)],
    route !== undefined,
  );
  for (const { index, point } of waypoints)
    drawPin(canvas, String(index + 1), point, route?.endings[index]?.failure ? TROUBLE : ROUTE);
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

/** Where he was told to go, what he says, and what he failed to do. */
function drawLiveStickmen(canvas: Canvas, session: PlaySession): void {
  const { level } = session;
  const selection = currentSelection();
  for (const { id, mode, joints, position, doing, trouble, saying } of session.stickmen()) {
    if (mode === 'gone') continue;
    const overhead: Vec = add(joints.head, [0, -BUILD.head - 8]);
    if (doing?.source === 'order' && doing.x !== null && selection.includes(id))
      drawPin(canvas, '!', surfaceNear(level, [doing.x, position[1]]));
    if (trouble && !saying)
      drawBubble(canvas, failureText(trouble, level), overhead, pixels(1), THEME.stage.trouble);
    if (saying) drawBubble(canvas, saying, overhead, pixels(1));
  }
}

/** More routes than this at once cannot be told apart. */
const MOST_ROUTES = 12;

export function paintRoutes(canvas: Canvas, level: Level): void {
  const { session } = usePlay.getState();
  if (session) return drawLiveStickmen(canvas, session);
  const selected = selectedObjects();
  if (selected.length <= MOST_ROUTES)
    for (const object of selected) if (isStickman(object)) drawRoute(canvas, level, object);
}
