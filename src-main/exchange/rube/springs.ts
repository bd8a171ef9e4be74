// Box2D tunes a spring to the mass that it feels between its anchors, where Topple tunes it to the bodies' whole masses.
import { outlineMoments } from '../../../src-shared/math/mass.ts';
import { toWorld } from '../../../src-shared/math/pose.ts';
import { add, cross, distance, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';

/** The parts of a dynamic body, with their kg. What does not move has none. */
export type Weights = (PlacedShape & { mass: number })[];

export const massOfAll = (parts: Weights): number => parts.reduce((sum, { mass }) => sum + mass, 0);

/** The inverse of the mass that a push feels at `anchor`, along the unit vector `line`. Both are in the world. */
export function giveAt(parts: Weights, anchor: Vec, line: Vec): number {
  const mass = massOfAll(parts);
  if (mass === 0) return 0;
  const spreads = parts.map((part) => {
    const { centroid, spread } = outlineMoments(part.outline);
    return { weight: part.mass, at: toWorld(part, centroid), spread };
  });
  const centre = spreads.map(({ at, weight }) => times(at, weight / mass)).reduce(add);
  const inertia = spreads.reduce(
    (sum, { weight, at, spread }) => sum + weight * (spread + distance(at, centre) ** 2),
    0,
  );
  return 1 / mass + cross(subtract(anchor, centre), line) ** 2 / inertia;
}
