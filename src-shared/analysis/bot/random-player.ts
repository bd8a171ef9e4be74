import { boundsOf, boundsOverlap, centreOf, grow, unite, type Bounds } from '../../math/bounds.ts';
import { between, type Random } from '../../math/random.ts';
import { round3 } from '../../math/scalar.ts';
import { isOutsideWorld, worldBounds } from '../../model/geometry.ts';
import type { Shot } from '../../model/scene.ts';
import { DEFAULT_TUNING, type Bird } from '../../model/tuning.ts';
import { isDriven, type Blueprint } from '../../sim/blueprint.ts';
import type { SlingSpec } from '../../sim/body-spec.ts';
import { toSeconds, toTicks } from '../../sim/constants.ts';
import { stickmanOwner } from '../../sim/contact-owners.ts';
import { pointInFlight, type Aim } from '../../sim/slingshot/ballistics.ts';
import { longestUsefulWait } from '../drives.ts';
import { flightAtStart, flightPath } from '../flight.ts';
import { objectivesOf, protectedIn } from '../objectives.ts';
import { cuttableRopes } from '../reach.ts';

/** Random aims to try before concluding that nothing is in range. */
const MAX_DRAWS = 2000;

const MAX_FLIGHT_TICKS = toTicks(6);

/** Units beyond the level's edges from which no wind brings a bird back. */
const OUT_OF_PLAY = 300;

/** The tap comes at a random time between this many seconds before and after the bird arrives. */
const TAP = { before: 0.4, after: 0.1 };

/**
 * The box around all that is worth a shot: objectives, loose props, ropes to cut, stickmen and watched areas, but
 * nothing that is only to be protected.
 */
export function targetArea(blueprint: Blueprint): Bounds {
  const { bodies, stickmen, rules, size } = blueprint;
  const wanted = new Set(objectivesOf(blueprint).map(({ owner }) => owner));
  const spared = new Set(protectedIn(blueprint));
  const counts = (owner: number, isLoose: boolean): boolean =>
    wanted.has(owner) || (isLoose && !spared.has(owner));
  const parts = [
    ...bodies
      .filter(({ layer, motion }, body) => counts(body, layer === 'props' && motion !== 'fixed'))
      .map(worldBounds),
    ...cuttableRopes(blueprint).map(boundsOf),
    ...stickmen
      .filter((_, index) => counts(stickmanOwner(index), true))
      .map(({ position }) => ({ min: position, max: position })),
    ...rules.flatMap(({ trigger }) => trigger.area ?? []),
  ];
  return parts.length > 0 ? unite(parts) : { min: [0, 0], max: size };
}

/** The seconds that a bird in free flight takes to reach a box, or null if it never does. */
export function secondsToReach(
  blueprint: Blueprint,
  aim: Aim,
  area: Bounds,
  bird: Bird = DEFAULT_TUNING.birds.red,
): number | null {
  const { sling, gravity, zones, size } = blueprint;
  const path = zones.length > 0 ? flightPath(sling!, flightAtStart(blueprint, bird), aim, Infinity) : null;
  for (let tick = 1; tick <= MAX_FLIGHT_TICKS; tick++) {
    const point = path ? path.next().value! : pointInFlight(sling!, gravity, aim, toSeconds(tick));
    if (path && isOutsideWorld(point, size, OUT_OF_PLAY)) break;
    if (boundsOverlap({ min: point, max: point }, area)) return toSeconds(tick);
  }
  return null;
}

function usefulAim(
  blueprint: Blueprint,
  sling: SlingSpec,
  bird: Bird,
  area: Bounds,
  random: Random,
): Aim & { arrival: number } {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const aim = { angle: between(random, -90, 270), power: between(random, 0.05, 1) };
    const arrival = secondsToReach(blueprint, aim, area, bird);
    if (arrival !== null) return { ...aim, arrival };
  }
  const away = centreOf(area)[0] < sling.position[0] ? -1 : 1;
  return { angle: 90 - away * between(random, 35, 70), power: 1, arrival: between(random, 1, 2) };
}

/**
 * Random shots for a player who never shoots wide but has no plan. Every aim whose arc meets the target area is equally
 * likely, and the tap comes roughly when the bird arrives there. Where something is driven, any moment is as likely.
 */
export function randomGame(blueprint: Blueprint, random: Random): Shot[] {
  const { sling } = blueprint;
  if (!sling) return [];
  const targets = targetArea(blueprint);
  return sling.birds.map((bird) => {
    const { angle, power, arrival } = usefulAim(blueprint, sling, bird, grow(targets, bird.radius), random);
    const tap = round3(Math.max(0, arrival + between(random, -TAP.before, TAP.after)));
    const shot = {
      angle: round3(angle),
      power: round3(power),
      ability_at: bird.ability === 'none' ? null : tap,
    };
    return isDriven(blueprint)
      ? { ...shot, wait: round3(toSeconds(random() * longestUsefulWait(blueprint))) }
      : shot;
  });
}
