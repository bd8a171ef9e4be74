import { boundsOverlap, centreOf, grow, unite, type Bounds } from '../../math/bounds.ts';
import { between, type Random } from '../../math/random.ts';
import { round3 } from '../../math/scalar.ts';
import { worldBounds } from '../../model/geometry.ts';
import type { Shot } from '../../model/scene.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { SlingSpec } from '../../sim/body-spec.ts';
import { toSeconds, toTicks } from '../../sim/constants.ts';
import { pointInFlight, type Aim } from '../../sim/slingshot/ballistics.ts';
import { BIRDS } from '../../sim/slingshot/birds.ts';

/** Random aims to try before concluding that nothing is in range. */
const MAX_DRAWS = 2000;

const MAX_FLIGHT_TICKS = toTicks(6);

/** The tap comes at a random time between this many seconds before and after the bird arrives. */
const TAP = { before: 0.4, after: 0.1 };

/** The box around all that is worth a shot: pigs, loose props, stickmen and the areas that rules watch. */
export function targetArea({ bodies, stickmen, rules, size }: Blueprint): Bounds {
  const parts = [
    ...bodies.filter(({ layer, motion }) => layer === 'props' && motion !== 'fixed').map(worldBounds),
    ...stickmen.map(({ position }) => ({ min: position, max: position })),
    ...rules.flatMap(({ trigger }) => trigger.area ?? []),
  ];
  return parts.length > 0 ? unite(parts) : { min: [0, 0], max: size };
}

/** The seconds that a bird in free flight takes to reach a box, or null if it never does. */
export function secondsToReach({ sling, gravity }: Blueprint, aim: Aim, area: Bounds): number | null {
  for (let tick = 1; tick <= MAX_FLIGHT_TICKS; tick++) {
    const point = pointInFlight(sling!, gravity, aim, toSeconds(tick));
    if (boundsOverlap({ min: point, max: point }, area)) return toSeconds(tick);
  }
  return null;
}

function usefulAim(
  blueprint: Blueprint,
  sling: SlingSpec,
  area: Bounds,
  random: Random,
): Aim & { arrival: number } {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const aim = { angle: between(random, -90, 270), power: between(random, 0.05, 1) };
    const arrival = secondsToReach(blueprint, aim, area);
    if (arrival !== null) return { ...aim, arrival };
  }
  const away = centreOf(area)[0] < sling.position[0] ? -1 : 1;
  return { angle: 90 - away * between(random, 35, 70), power: 1, arrival: between(random, 1, 2) };
}

/**
 * Random shots for a player who never shoots wide but has no plan. Every aim whose arc meets the target area is equally
 * likely, and the tap comes roughly when the bird arrives there.
 */
export function randomGame(blueprint: Blueprint, random: Random): Shot[] {
  const { sling } = blueprint;
  if (!sling) return [];
  const targets = targetArea(blueprint);
  return sling.birds.map((kind) => {
    const { radius, ability } = BIRDS[kind];
    const { angle, power, arrival } = usefulAim(blueprint, sling, grow(targets, radius), random);
    const tap = round3(Math.max(0, arrival + between(random, -TAP.before, TAP.after)));
    return { angle: round3(angle), power: round3(power), ability_at: ability ? tap : null };
  });
}
