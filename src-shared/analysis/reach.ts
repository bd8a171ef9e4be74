import { add, length, times, type Vec } from '../math/vec.ts';
import type { SlingSpec } from '../sim/body-spec.ts';

const STEPS = 96;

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
