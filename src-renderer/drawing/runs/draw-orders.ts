import type { Vec } from '../../../src-shared/math/vec.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import type { StickmanView } from '../../../src-shared/sim/stickman/view.ts';
import { dot, isolated, line, paint, shape, traceEllipse, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { destinationOf, liveSpots } from './order-places.ts';
import type { PlaySession } from './session.ts';

/** Whom the player has selected, and the place that the next order would send him to. */
export interface Selection {
  id: string;
  marker: Vec | null;
}

const [PLAIN, CHOSEN] = ['#ffffff', '#ffc933'];

/** In pixels, with the tip at the origin. */
const ARROW = 'M0 0L-9 -11L-4 -11L-4 -18L4 -18L4 -11L9 -11Z';
const FLAG = { pole: 'M0 0L0 -34', cloth: 'M0 -34L20 -27L0 -19Z' };

/** Draws at a point of the world in pixels, so that a mark can be seen at any zoom. */
function inPixels(canvas: Canvas, point: Vec, pixel: number, draw: () => void): void {
  isolated(canvas, () => {
    canvas.translate(...point);
    canvas.scale(pixel, pixel);
    draw();
  });
}

function drawFlag(canvas: Canvas, point: Vec, pixel: number, colour: string): void {
  inPixels(canvas, point, pixel, () => {
    shape(canvas, FLAG.pole, undefined, PLAIN, 5);
    shape(canvas, FLAG.pole, undefined, THEME.stage.ink, 2.5);
    shape(canvas, FLAG.cloth, colour, THEME.stage.ink, 2);
  });
}

/** The dots are counted from the flag, so that they stay still as he walks over them. */
function drawWay(canvas: Canvas, { joints }: StickmanView, to: Vec, pixel: number): void {
  const ends: Vec[] = [
    [to[0], to[1] - 12 * pixel],
    [joints.pelvis[0], Math.max(joints.nearFoot[1], joints.farFoot[1]) - 12 * pixel],
  ];
  isolated(canvas, () => {
    canvas.setLineDash([0, 11 * pixel]);
    line(canvas, ends, THEME.stage.ink, 5.5 * pixel);
    line(canvas, ends, PLAIN, 3 * pixel);
  });
}

function drawSelected(
  canvas: Canvas,
  session: PlaySession,
  man: StickmanView,
  marker: Vec | null,
  pixel: number,
): void {
  if (man.mode !== 'ragdoll') {
    traceEllipse(
      canvas,
      [man.joints.pelvis[0], man.position[1]],
      Math.max(36, 13 * pixel),
      Math.max(9, 4 * pixel),
    );
    paint(canvas, undefined, THEME.stage.ink, 5 * pixel);
    paint(canvas, undefined, CHOSEN, 2.5 * pixel);
  }
  for (const { point } of liveSpots(session, man.id))
    dot(canvas, point, 5.5 * pixel, CHOSEN, THEME.stage.ink, 2 * pixel);
  if (marker) drawFlag(canvas, marker, pixel, PLAIN);
}

/** An arrow over each stickman who takes orders, and a flag where he has been sent. `pixel` is in units. */
export function drawOrders(
  canvas: Canvas,
  session: PlaySession,
  pixel: number,
  selection: Selection | null = null,
): void {
  if (session.run.outcome !== null) return;
  for (const man of session.stickmen()) {
    if (!man.takesOrders || man.mode === 'gone') continue;
    const isSelected = man.id === selection?.id;
    const to = man.order && destinationOf(man.order, session.bodies(), man.position[1]);
    if (to) drawWay(canvas, man, to, pixel);
    if (isSelected) drawSelected(canvas, session, man, selection.marker, pixel);
    if (to) drawFlag(canvas, to, pixel, CHOSEN);
    // The arrow would be under what he says.
    if (man.saying !== null) continue;
    const [x, y] = man.joints.head;
    inPixels(canvas, [x, y - BUILD.head - 8 * pixel], pixel * (isSelected ? 1.25 : 0.9), () =>
      shape(canvas, ARROW, isSelected ? CHOSEN : PLAIN, THEME.stage.ink, 2),
    );
  }
}
