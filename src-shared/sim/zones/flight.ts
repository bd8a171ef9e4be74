import { outlineArea, outlinePoints, type Outline } from '../../math/outline.ts';
import { add, times, type Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import { pushOfZones } from './push.ts';
import type { ZoneView } from './spec.ts';

const TICK = 1 / TICKS_PER_SECOND;

/** A ball in free flight. `mass` is a density, as a bird's is. */
export interface Ball {
  radius: number;
  mass: number;
}

export interface Motion {
  position: Vec;
  velocity: Vec;
}

/** Returns a function that advances a ball by one tick through gravity, wind and water, as a run does. */
export function flightThrough(zones: ZoneView[], gravity: Vec, ball: Ball): (now: Motion) => Motion {
  const outline: Outline = { type: 'circle', radius: ball.radius };
  const [points, area] = [outlinePoints(outline), outlineArea(outline)];
  const mass = (ball.mass * area) / (UNITS_PER_METRE * UNITS_PER_METRE);
  return ({ position, velocity }) => {
    const centre = add(position, times(velocity, TICK / 2));
    const body = { centre, points, radius: ball.radius, area, mass, velocity, spin: 0 };
    const push = pushOfZones(zones, body, gravity);
    const change = times(push ? add(gravity, times(push.force, 1 / mass)) : gravity, TICK);
    return {
      position: add(position, times(add(velocity, times(change, 0.5)), TICK)),
      velocity: add(velocity, change),
    };
  };
}
