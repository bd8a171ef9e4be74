import { add, type Vec } from '../../src-shared/math/vec.ts';
import type { Level, Prop, Stickman } from '../../src-shared/model/scene.ts';
import { spotsOf } from '../../src-shared/model/use-spots.ts';
import { failureText } from '../../src-shared/sim/stickman/failure-text.ts';
import { BUILD } from '../../src-shared/sim/stickman/measures.ts';
import { postureAt, standingPlaceFor } from '../../src-shared/sim/stickman/perch.ts';
import { solveRig, standingPosture, type Posture } from '../../src-shared/sim/stickman/rig.ts';
import { facingAt } from '../../src-shared/sim/stickman/spec.ts';
import { drawBubble } from '../art/bubble.ts';
import { dot, isolated, line, paint, tracePolygon, type Canvas } from '../art/pen.ts';
import { drawStickman } from '../art/stickman.ts';
import { THEME } from '../art/theme.ts';
import { pixels } from '../state/camera.ts';
import { placedFigure } from '../art/figures.ts';
import { asShown } from '../state/drag-preview.ts';
import { routeOf } from '../analysis/routes.ts';
import { PIN_HEIGHT, spotPoint, waypointsOf } from '../tools/waypoints.ts';
import { drawTag, inPixels } from './marks.ts';

const { route: ROUTE, spot: SPOT } = THEME.story;
const { trouble: TROUBLE } = THEME.stage;

/** Units above the ground at which a path is drawn, clear of the grass. */
const PATH_LIFT = 8;

export function drawPin(canvas: Canvas, text: string, foot: Vec, colour = ROUTE): void {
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

function drawPath(canvas: Canvas, points: Vec[], rehearsed: boolean): void {
  const lifted = points.map((point) => add(point, [0, -PATH_LIFT]));
  isolated(canvas, () => {
    canvas.globalAlpha = rehearsed ? 1 : 0.5;
    line(canvas, lifted, '#ffffffb0', pixels(5));
    canvas.setLineDash([pixels(6), pixels(6)]);
    line(canvas, lifted, ROUTE, pixels(2.5));
  });
}

/** The way that he really goes once it has been rehearsed, and until then straight lines between his targets. */
export function drawRoute(canvas: Canvas, level: Level, authored: Stickman): void {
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
  drawGhost(canvas, stickman.stage_object_id, standingPosture(position, facing), facing);
  drawBubble(
    canvas,
    `${failed + 1}: ${failureText(failure, level)}`,
    add(position, [0, -BUILD.height - 4]),
    pixels(1),
    TROUBLE,
  );
}

function drawGhost(canvas: Canvas, id: string, posture: Posture, turn: number): void {
  isolated(canvas, () => {
    canvas.globalAlpha = 0.3;
    drawStickman(canvas, { id, joints: solveRig(posture, turn), turn, planted: [true, true], mood: 'calm' });
  });
}

/** Each with a faint stickman in its pose, standing where the prop does. */
export function drawSpots(canvas: Canvas, { assets }: Level, authored: Prop): void {
  const prop = asShown(authored);
  const floor = placedFigure(prop, assets).bounds.max[1];
  for (const spot of spotsOf(prop)) {
    const point = spotPoint(prop, spot);
    const use = { pose: spot.pose, facing: facingAt(prop, spot) };
    const standing = standingPosture(
      [standingPlaceFor(point, use), spot.pose === 'stand' ? point[1] : floor],
      use.facing,
    );
    const posture = postureAt(point, use, standing);
    drawGhost(canvas, spot.name, posture, use.facing);
    const reach = pixels(7);
    tracePolygon(
      canvas,
      (
        [
          [0, -reach],
          [reach, 0],
          [0, reach],
          [-reach, 0],
        ] as Vec[]
      ).map((corner) => add(point, corner)),
    );
    paint(canvas, SPOT, '#ffffff', pixels(1.5));
    drawTag(canvas, spot.name, add(posture.pelvis, [0, BUILD.hipHeight - BUILD.height]), [8, -24]);
  }
}
