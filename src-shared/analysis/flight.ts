import { heading } from '../math/angle.ts';
import { add, length, subtract, times, type Vec } from '../math/vec.ts';
import type { Bird } from '../model/tuning.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import type { SlingSpec } from '../sim/body-spec.ts';
import { TICKS_PER_SECOND, toTicks } from '../sim/constants.ts';
import { aimToArrive, launchVelocity, type Aim } from '../sim/slingshot/ballistics.ts';
import { flightThrough, type Motion } from '../sim/zones/flight.ts';
import { zonesAtStart } from '../sim/zones/spec.ts';

/** Advances a bird by the tick that comes `tick` ticks after its launch. `flightThrough` makes one. */
export type FlightStep = (now: Motion, tick: number) => Motion;

/** An aim is corrected up to `rounds` times, until it misses by less than `units`. */
const CORRECTION = { rounds: 5, units: 8 };

export function flightAtStart(
  { zones, gravity }: Pick<Blueprint, 'zones' | 'gravity'>,
  bird: Bird,
): FlightStep {
  return flightThrough(zonesAtStart(zones), gravity, bird);
}

/** A bird's position after each tick of free flight. */
export function* flightPath(
  sling: SlingSpec,
  step: FlightStep,
  aim: Aim,
  ticks: number,
): Generator<Vec, undefined> {
  let now: Motion = { position: sling.position, velocity: launchVelocity(sling, aim) };
  for (let tick = 0; tick < ticks; tick++) {
    now = step(now, tick);
    yield now.position;
  }
}

/** Like `aimToArrive`, through wind and water. It starts from the aim for still air, and corrects it by each miss. */
export function aimThrough(
  sling: SlingSpec,
  gravity: Vec,
  step: FlightStep,
  target: Vec,
  seconds: number,
): Aim {
  const ticks = Math.max(1, toTicks(seconds));
  let aim = aimToArrive(sling, gravity, target, seconds);
  for (let round = 0; round < CORRECTION.rounds; round++) {
    const miss = subtract(target, [...flightPath(sling, step, aim, ticks)].at(-1)!);
    if (length(miss) < CORRECTION.units) break;
    const velocity = add(launchVelocity(sling, aim), times(miss, TICKS_PER_SECOND / ticks));
    aim = { angle: -heading(velocity), power: length(velocity) / sling.speed };
  }
  return aim;
}
