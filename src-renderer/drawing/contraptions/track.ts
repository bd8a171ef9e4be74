import { boundsOf, grow, type Bounds } from '../../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { isMover } from '../../../src-shared/model/objects/prop.ts';
import type { Prop } from '../../../src-shared/model/scene.ts';
import { dot, isolated, line, paint, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';

const { track: DARK, track_light: LIGHT } = THEME.contraptions;

/** Units. */
const STOP_RADIUS = 7;

/** The places at which a mover's middle stops, starting with its own. Null for a prop that follows no path. */
export function stopsOf(prop: Prop): Vec[] | null {
  const points = prop.path?.points;
  return points?.length && isMover(prop)
    ? [prop.position, ...points.map((point) => add(prop.position, point))]
    : null;
}

export function trackBounds(prop: Prop): Bounds | null {
  const stops = stopsOf(prop);
  return stops && grow(boundsOf(stops), STOP_RADIUS + 2);
}

/** A faint line that tells a player where a mover will go. It is both dark and light, to show on any sky. */
export function drawTrack(canvas: Canvas, prop: Prop): void {
  const stops = stopsOf(prop);
  if (!stops) return;
  isolated(canvas, () => {
    line(canvas, prop.path?.mode === 'loop' ? [...stops, prop.position] : stops, LIGHT, 9);
    canvas.setLineDash([7, 11]);
    paint(canvas, undefined, DARK, 3.5);
  });
  for (const stop of stops) dot(canvas, stop, STOP_RADIUS, LIGHT, DARK, 3);
}
