import { direction, heading } from '../../math/angle.ts';
import { add, cross, distance, dot, length, subtract, times, type Vec } from '../../math/vec.ts';
import type { SlingSpec } from '../body-spec.ts';

export interface Aim {
  /** Degrees above +x. */
  angle: number;
  /** A share of the full draw. */
  power: number;
}

export function launchVelocity(sling: SlingSpec, { angle, power }: Aim): Vec {
  return times(direction(-angle), sling.speed * power);
}

/** A bird's position after `seconds` of free flight. */
export function pointInFlight(sling: SlingSpec, gravity: Vec, aim: Aim, seconds: number): Vec {
  const drift = times(launchVelocity(sling, aim), seconds);
  return add(add(sling.position, drift), times(gravity, (seconds * seconds) / 2));
}

/** The aim that reaches a point in exactly `seconds`. Its power may exceed the full draw. */
export function aimToArrive(sling: SlingSpec, gravity: Vec, target: Vec, seconds: number): Aim {
  const velocity = subtract(
    times(subtract(target, sling.position), 1 / seconds),
    times(gravity, seconds / 2),
  );
  return { angle: -heading(velocity), power: length(velocity) / sling.speed };
}

/** The flight time to `target` on the one arc that also passes through `other`, or null if no arc does. */
export function arrivalThrough(sling: SlingSpec, gravity: Vec, target: Vec, other: Vec): number | null {
  const [first, second] = [subtract(target, sling.position), subtract(other, sling.position)];
  // Across gravity the speed is steady, so the times to the two points are in this ratio.
  const ratio = cross(second, gravity) / cross(first, gravity);
  // Each offset is v·t + g·t²/2. Subtracting one from the other cancels v.
  const sag = dot(subtract(second, times(first, ratio)), gravity) / dot(gravity, gravity);
  const squared = (2 * sag) / (ratio * (ratio - 1));
  return ratio > 0 && squared > 0 && squared < Infinity ? Math.sqrt(squared) : null;
}

/**
 * The flight times of the flattest and the highest full-draw shots through a point, or null when it is out of
 * range. Every time between them is reached with less power.
 */
export function arrivalWindow(sling: SlingSpec, gravity: Vec, target: Vec): [number, number] | null {
  const offset = subtract(target, sling.position);
  const range = distance(target, sling.position);
  const pull = length(gravity);
  if (range === 0) return null;
  if (pull === 0) return [range / sling.speed, (2 * range) / sling.speed];
  // |offset − g·t²/2| = speed·t is a quadratic in t².
  const middle = sling.speed * sling.speed + offset[0] * gravity[0] + offset[1] * gravity[1];
  const spreadSquared = middle * middle - pull * pull * range * range;
  if (middle <= 0 || spreadSquared < 0) return null;
  const spread = Math.sqrt(spreadSquared);
  return [Math.sqrt(2 * (middle - spread)) / pull, Math.sqrt(2 * (middle + spread)) / pull];
}
