import type { Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import type { ContactPatch } from '../physics/contacts.ts';
import type { Movement } from '../physics/movement.ts';

type Collider = Pick<Movement, 'beforeStep' | 'inverseMass' | 'inverseInertia'>;

export interface HitScore {
  /** Units per second along the normal, at the contact point, spin included. */
  speed: number;
  /** kg·m/s needed to stop the approach. */
  momentum: number;
  /** In body a's frame. */
  onA: Vec;
}

/** A contact point that is still more than this many units apart after this step took no part in the hit. */
const CONTACT_MARGIN = 2;

/**
 * Computes a hit's strength from the bodies' motion, or null if they are not approaching. The solver's own impulse
 * cannot be used: it includes resting load, so a tall tower would crush itself.
 */
export function scoreHit({ normal, points }: ContactPatch, a: Collider, b: Collider): HitScore | null {
  const closing =
    (a.beforeStep.x - b.beforeStep.x) * normal[0] + (a.beforeStep.y - b.beforeStep.y) * normal[1];
  let speed = 0;
  let weight = 0;
  let leverA = 0;
  let leverB = 0;
  const onA: Vec = [0, 0];
  for (const point of points) {
    const approach = closing + a.beforeStep.spin * point.leverA + b.beforeStep.spin * point.leverB;
    if (!(approach > 0) || point.gap > approach / TICKS_PER_SECOND + CONTACT_MARGIN) continue;
    speed = Math.max(speed, approach);
    weight += approach;
    leverA += point.leverA * approach;
    leverB += point.leverB * approach;
    onA[0] += point.onA[0] * approach;
    onA[1] += point.onA[1] * approach;
  }
  if (weight === 0 || !Number.isFinite(weight)) return null;

  // A flat landing pushes at the middle of its contact patch, where the whole mass must be stopped.
  leverA /= weight;
  leverB /= weight;
  const give =
    a.inverseMass + b.inverseMass + leverA * leverA * a.inverseInertia + leverB * leverB * b.inverseInertia;
  const approach = closing + a.beforeStep.spin * leverA + b.beforeStep.spin * leverB;
  return {
    speed,
    momentum: give > 0 ? approach / UNITS_PER_METRE / give : 0,
    onA: [onA[0] / weight, onA[1] / weight],
  };
}
