import { flightAtStart, flightPath } from '../../../src-shared/analysis/flight.ts';
import { describeLoad, type Loads } from '../../../src-shared/analysis/load-bearing.ts';
import { boundsOverlap } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf, isOutsideWorld, type BoundedShape } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import { LOAD_RAMP, shadeOf } from '../../drawing/heat.ts';
import { atPose, dot, isolated, line, paint, traceOutline, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { drawCross, drawOutline, drawTag, inPixels } from '../../editor/stage/marks.ts';
import type { Chart } from '../winnable/index.ts';
import { inspectedLoad } from './loads.ts';
import { shotOf, useShotMap } from './shot-map.ts';

const { ink: INK, trouble: TROUBLE } = THEME.stage;

/** Pixels that a block must measure along its longer side to carry a number. */
const ROOM_FOR_NUMBER = 14;

function drawNumber(canvas: Canvas, number: number, at: Vec): void {
  inPixels(canvas, at, () => {
    canvas.font = `700 11px ${THEME.type.family}`;
    canvas.textAlign = 'center';
    canvas.lineJoin = 'round';
    canvas.lineWidth = 3;
    canvas.strokeStyle = '#ffffff';
    canvas.fillStyle = INK;
    canvas.strokeText(String(number), 0, 4);
    canvas.fillText(String(number), 0, 4);
  });
}

/** Each block and joint in the shade of its load, and a dashed outline on all that the inspected one holds up. */
export function drawLoads(canvas: Canvas, level: Level, found: Loads): void {
  const { byId } = hierarchyOf(level.scene.objects);
  const shapeWithId = (id: string): BoundedShape => boundedShapeOf(byId.get(id)!, level);
  const view = visibleBounds();
  const most = found.loads[0]?.falls.length ?? 0;
  const inspected = inspectedLoad(level, found);
  const seen = found.loads
    .map(({ id, falls }) => ({ shape: shapeWithId(id), count: falls.length, onTop: isJoint(byId.get(id)) }))
    .filter(({ shape }) => boundsOverlap(shape.bounds, view))
    .sort((a, b) => Number(a.onTop) - Number(b.onTop));
  for (const { shape, count } of seen) {
    atPose(canvas, shape, () => {
      traceOutline(canvas, shape.outline);
      paint(canvas, shadeOf(LOAD_RAMP, count, most).fill, INK, pixels(0.75));
    });
  }
  for (const id of inspected?.falls ?? []) {
    drawOutline(canvas, shapeWithId(id), '#ffffff', 4);
    drawOutline(canvas, shapeWithId(id), INK, 2, true);
  }
  for (const { shape, count } of seen) {
    const { min, max } = shape.bounds;
    if (count > 0 && Math.max(max[0] - min[0], max[1] - min[1]) >= pixels(ROOM_FOR_NUMBER))
      drawNumber(canvas, count, shape.position);
  }
  if (inspected)
    drawTag(
      canvas,
      `Holds up ${describeLoad(inspected, nounsOf(level))}`,
      shapeWithId(inspected.id).bounds.max,
      [-60, 8],
    );
}

const FREE_FLIGHT_TICKS = toTicks(5);

/** The path with nothing in the way, for a shot that has not been simulated yet. */
function freeFlight(chart: Chart, cell: number): Vec[] {
  const { blueprint, bird } = chart;
  const path = flightPath(
    blueprint.sling!,
    flightAtStart(blueprint, bird),
    shotOf(chart, cell),
    FREE_FLIGHT_TICKS,
  );
  return [blueprint.sling!.position, ...path].filter((point) => !isOutsideWorld(point, blueprint.size, 0));
}

/**
 * The shot that the map's cursor is on: its path, its tap, a cross on all that it destroys and a dot on all that
 * it collects or delivers.
 */
export function drawMappedShot(canvas: Canvas): void {
  const { chart, probes, cursor, watching } = useShotMap.getState();
  if (typeof chart === 'string' || cursor === null || watching) return;
  const probe = probes[cursor];
  const path = probe?.path ?? freeFlight(chart, cursor);
  line(canvas, path, '#ffffffb3', pixels(5));
  isolated(canvas, () => {
    if (!probe) canvas.setLineDash([pixels(4), pixels(6)]);
    line(canvas, path, INK, pixels(2));
  });
  for (const victim of probe?.victims ?? []) {
    drawCross(canvas, victim, '#ffffff', 5);
    drawCross(canvas, victim, TROUBLE, 2.5);
  }
  for (const gain of probe?.gains ?? []) dot(canvas, gain, pixels(6), INK, '#ffffff', pixels(2));
  if (!probe?.tappedAt) return;
  dot(canvas, probe.tappedAt, pixels(5), '#ffffff', INK, pixels(2));
  drawTag(canvas, 'Tap', probe.tappedAt, [-18, -34]);
}
