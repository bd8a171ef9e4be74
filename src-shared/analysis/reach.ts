import { ropePoints } from '../math/rope.ts';
import { add, length, times, type Vec } from '../math/vec.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import type { SlingSpec } from '../sim/body-spec.ts';
import { layoutOf } from '../sim/joints/layout.ts';
import { jointEnds } from '../sim/joints/spec.ts';
import { arrivalWindow } from '../sim/slingshot/ballistics.ts';
import { flightThrough } from '../sim/zones/flight.ts';
import { zonesAtStart, type ZoneView } from '../sim/zones/spec.ts';
import { aimThrough } from './flight.ts';

const STEPS = 96;

/** The flight times, in seconds, that are tried to reach a point through wind or water. */
const FLIGHT_TIMES = Array.from({ length: 20 }, (_, step) => 0.25 * (step + 1));

/** The lines that a level's cuttable ropes hang in, as placed. */
export function cuttableRopes(blueprint: Blueprint): Vec[][] {
  const { bodies, joints, gravity } = blueprint;
  const { cuttable, ends } = layoutOf(blueprint);
  return cuttable.map((joint) => {
    const [a, b] = ends[joint]!;
    const { from, to } = jointEnds(joints[joint]!, bodies[a]!, b === null ? null : bodies[b]!);
    return ropePoints(from, to, joints[joint]!.length, gravity);
  });
}

type Range = Pick<Blueprint, 'gravity' | 'zones' | 'rules'>;

/** The zones as they start and, if rules can switch any, with all of those off, on and reversed. */
function zoneSettings({ zones, rules }: Range): ZoneView[][] {
  const switched = new Set(rules.flatMap(({ effects }) => effects.flatMap(({ ids }) => ids ?? [])));
  const start = zonesAtStart(zones);
  const withAll = (on: boolean, sign: 1 | -1): ZoneView[] =>
    start.map((zone) => (switched.has(zone.spec.id) ? { ...zone, on, sign } : zone));
  return zones.some(({ id }) => switched.has(id))
    ? [start, withAll(false, 1), withAll(true, 1), withAll(true, -1)]
    : [start];
}

/** Whether some arc of some bird, with no ability and nothing in the way, passes through a point. */
export function isInRange(sling: SlingSpec, level: Range, point: Vec): boolean {
  const { gravity, zones } = level;
  if (zones.length === 0 || sling.birds.length === 0) return arrivalWindow(sling, gravity, point) !== null;
  return zoneSettings(level).some((setting) =>
    [...new Set(sling.birds)].some((bird) => {
      const step = flightThrough(setting, gravity, bird);
      return FLIGHT_TIMES.some((seconds) => aimThrough(sling, gravity, step, point, seconds).power <= 1);
    }),
  );
}

/**
 * The boundary of what a bird can reach with no ability: a parabola about the direction of gravity, drawn for
 * `halfWidth` units to each side of the sling. Null without gravity, when every point can be reached.
 */
export function reachEdge({ position, speed }: SlingSpec, gravity: Vec, halfWidth: number): Vec[] | null {
  const pull = length(gravity);
  if (pull === 0) return null;
  const up = times(gravity, -1 / pull);
  const across: Vec = [-up[1], up[0]];
  const range = (speed * speed) / pull;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const aside = halfWidth * ((2 * step) / STEPS - 1);
    const height = (range - (aside * aside) / range) / 2;
    return add(position, add(times(across, aside), times(up, height)));
  });
}
