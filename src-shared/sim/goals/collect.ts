import { nearestOnOutline, reachOf } from '../../math/outline.ts';
import { toLocal } from '../../math/pose.ts';
import { distance, mix, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';

/** Units between the places at which a projectile's path is tested, which is less than the smallest one's radius. */
const STRIDE = 4;

/** Where each body of the shot was before the step. Empty unless there is something to collect. */
export type Departures = [body: number, from: Vec][];

const NONE: Departures = [];

export function noteDepartures(sim: SimContext): Departures {
  const { flight } = sim.state;
  if (!flight || !sim.blueprint.goals.some(({ goal }) => goal === 'collect')) return NONE;
  return flight.bodies.filter((body) => sim.isAlive(body)).map((body) => [body, sim.physics.position(body)]);
}

function passedThrough(sim: SimContext, item: number, projectile: number, from: Vec): boolean {
  const [pose, to] = [sim.pose(item), sim.physics.position(projectile)];
  const { outline } = sim.spec(item);
  const radius = reachOf(sim.spec(projectile).outline);
  const travelled = distance(from, to);
  if (distance(to, pose.position) > travelled + radius + sim.physics.movement(item).radius) return false;
  const steps = Math.max(1, Math.ceil(travelled / STRIDE));
  for (let step = 0; step <= steps; step++) {
    const point = toLocal(pose, mix(from, to, step / steps));
    if (distance(point, nearestOnOutline(outline, point)) <= radius) return true;
  }
  return false;
}

/** Removes and scores what a projectile has touched in this step. */
export function collectTouched(sim: SimContext, departures: Departures): void {
  if (departures.length === 0) return;
  for (const { goal, members, points } of sim.blueprint.goals) {
    if (goal !== 'collect') continue;
    for (const item of members) {
      if (sim.stickman(item) || !sim.isAlive(item)) continue;
      if (departures.some(([body, from]) => sim.isAlive(body) && passedThrough(sim, item, body, from)))
        sim.destroy(item, 'collected', points);
    }
  }
}
