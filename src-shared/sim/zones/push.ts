import { boundsOverlap, grow, shiftBounds } from '../../math/bounds.ts';
import { clipToBounds } from '../../math/clip.ts';
import { polygonMoments } from '../../math/mass.ts';
import { add, cross, subtract, times, type Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import { addWrenches, type Wrench } from '../physics/wrench.ts';
import type { ZoneView } from './spec.ts';

/** A body as a zone sees it. Lengths are in units and masses in kg. */
export interface Immersed {
  /** The centre of mass, in the world. */
  centre: Vec;
  /** The outline, relative to the centre and turned as in the world. */
  points: Vec[];
  /** Around the centre. */
  radius: number;
  area: number;
  mass: number;
  velocity: Vec;
  /** Radians a second. */
  spin: number;
}

/** The most of a body's speed that drag may take in one tick. Any more would make a very light body shudder. */
const MOST_DRAG = 0.5;

function pushOfOne({ spec, sign }: ZoneView, body: Immersed, gravity: Vec): Wrench | null {
  const { centre, mass, velocity, spin } = body;
  const whole = body.points;
  const inside = polygonMoments(clipToBounds(whole, shiftBounds(spec.bounds, times(centre, -1))));
  if (inside.area === 0) return null;
  // A share, not an area, because a ball's outline is a polygon that is slightly smaller than the ball.
  const share = inside.area / polygonMoments(whole).area;
  const wind = times(spec.force, sign * share * mass);
  if (!spec.water) return { force: wind, torque: 0 };

  const displaced = (spec.water.density * body.area * share) / (UNITS_PER_METRE * UNITS_PER_METRE);
  const drag = Math.min(spec.water.drag * displaced, MOST_DRAG * mass * TICKS_PER_SECOND);
  const arm = inside.centroid;
  const flow = add(velocity, [-spin * arm[1], spin * arm[0]]);
  const ofWater = subtract(times(gravity, -displaced), times(flow, drag));
  return { force: add(wind, ofWater), torque: cross(arm, ofWater) - drag * inside.spread * spin };
}

/** What wind, buoyancy and drag do to a body, by how much of it lies in each zone. Null if it is in none that is on. */
export function pushOfZones(zones: ZoneView[], body: Immersed, gravity: Vec): Wrench | null {
  const around = grow({ min: body.centre, max: body.centre }, body.radius);
  let sum: Wrench | null = null;
  for (const zone of zones) {
    const push = zone.on && boundsOverlap(around, zone.spec.bounds) ? pushOfOne(zone, body, gravity) : null;
    if (push) sum = addWrenches(sum, push);
  }
  return sum;
}
