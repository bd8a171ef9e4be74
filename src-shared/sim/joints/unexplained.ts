import { direction } from '../../math/angle.ts';
import type { Vec } from '../../math/vec.ts';
import { massPropertiesOf } from '../body-spec.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import type { SimContext } from '../context.ts';

/** A body's pose, in a form that is quick to use. This code runs for every jointed body in every tick. */
export interface Frame {
  x: number;
  y: number;
  cos: number;
  sin: number;
}

/** The force and the torque on a body in the last step that only its joints can account for. */
export interface Unexplained extends Frame {
  /** The body's own centre of mass, in the world, in units. */
  centreX: number;
  centreY: number;
  /** N, and N·m about the centre. */
  forceX: number;
  forceY: number;
  torque: number;
}

export function frameOf(sim: SimContext, body: number | null): Frame {
  if (body === null) return { x: 0, y: 0, cos: 1, sin: 0 };
  const { position, rotation } = sim.pose(body);
  const turn = direction(rotation);
  return { x: position[0], y: position[1], cos: turn[0], sin: turn[1] };
}

export function pointIn({ x, y, cos, sin }: Frame, local: Vec): Vec {
  return [x + local[0] * cos - local[1] * sin, y + local[0] * sin + local[1] * cos];
}

/** Newton's second law, less gravity and the steady forces. A welded part is taken alone, so that its welds show. */
function withoutContacts(sim: SimContext, body: number): Unexplained {
  const { velocity: now, beforeStep: before, centreOfMass, steady, gravity } = sim.physics.movement(body);
  const { mass, centroid, spread } = massPropertiesOf(sim.spec(body));
  const { x, y, cos, sin } = frameOf(sim, body);
  const offX = centroid[0] - centreOfMass[0];
  const offY = centroid[1] - centreOfMass[1];
  const armX = offX * cos - offY * sin;
  const armY = offX * sin + offY * cos;
  const turning = (now.spin - before.spin) * TICKS_PER_SECOND;
  const inwards = now.spin * before.spin;
  const fall = gravity ?? sim.blueprint.gravity;
  const pushX = steady?.force[0] ?? 0;
  const pushY = steady?.force[1] ?? 0;
  const speedingX = (now.x - before.x) * TICKS_PER_SECOND - turning * armY - inwards * armX;
  const speedingY = (now.y - before.y) * TICKS_PER_SECOND + turning * armX - inwards * armY;
  const torque = mass * spread * turning - (steady?.torque ?? 0) + armX * pushY - armY * pushX;
  return {
    x,
    y,
    cos,
    sin,
    centreX: x + centroid[0] * cos - centroid[1] * sin,
    centreY: y + centroid[0] * sin + centroid[1] * cos,
    forceX: (mass * (speedingX - fall[0]) - pushX) / UNITS_PER_METRE,
    forceY: (mass * (speedingY - fall[1]) - pushY) / UNITS_PER_METRE,
    torque: torque / (UNITS_PER_METRE * UNITS_PER_METRE),
  };
}

/** The torque, in N·m, of a force in N that acts at a point of the world. */
export function torqueOn({ centreX, centreY }: Unexplained, point: Vec, x: number, y: number): number {
  return ((point[0] - centreX) * y - (point[1] - centreY) * x) / UNITS_PER_METRE;
}

function explain(own: Unexplained | undefined, point: Vec, x: number, y: number): void {
  if (!own) return;
  own.forceX -= x;
  own.forceY -= y;
  own.torque -= torqueOn(own, point, x, y);
}

/** By body number. Call after the engine's step, before anything else changes a velocity. */
export function unexplainedOn(sim: SimContext, bodies: number[]): (Unexplained | undefined)[] {
  const found = Array<Unexplained | undefined>(sim.state.bodies.length);
  for (const body of bodies) found[body] = withoutContacts(sim, body);
  for (const touch of sim.physics.touches()) {
    if (!found[touch.a] && !found[touch.b]) continue;
    const frame = found[touch.a] ?? frameOf(sim, touch.a);
    for (const { onA, impulse } of sim.physics.impulses(touch)) {
      const point = pointIn(frame, onA);
      explain(found[touch.a], point, -impulse[0] * TICKS_PER_SECOND, -impulse[1] * TICKS_PER_SECOND);
      explain(found[touch.b], point, impulse[0] * TICKS_PER_SECOND, impulse[1] * TICKS_PER_SECOND);
    }
  }
  return found;
}
