import { toWorld } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import { pairOf } from '../contact-owners.ts';
import type { Movement } from '../physics/movement.ts';
import type { PhysicsWorld } from '../physics/world.ts';
import { scoreHit } from './hit-score.ts';

export interface Hit {
  a: number;
  b: number;
  /** From a to b. */
  normal: Vec;
  point: Vec;
  speed: number;
  momentum: number;
}

/** Units per second. A slower approach is resting, leaning or pushing: three ticks of falling reach it. */
export const MIN_HIT_SPEED = 60;

/** Units per second. Stopping even the slowest hit changes the speed at the contact by more than this. */
const MIN_JOLT = MIN_HIT_SPEED * 0.75;

/**
 * A cheap test that avoids reading contact points for most touching pairs: those that were too slow, and those whose
 * relative velocity barely changed. Both bounds hold wherever the contact lies.
 */
function couldBeHit(a: Movement, b: Movement): boolean {
  const x = a.beforeStep.x - b.beforeStep.x;
  const y = a.beforeStep.y - b.beforeStep.y;
  const fromSpin = Math.abs(a.beforeStep.spin) * a.radius + Math.abs(b.beforeStep.spin) * b.radius;
  if (Math.sqrt(x * x + y * y) + fromSpin < MIN_HIT_SPEED) return false;

  const joltX = a.velocity.x - b.velocity.x - x;
  const joltY = a.velocity.y - b.velocity.y - y;
  const joltFromSpin =
    Math.abs(a.velocity.spin - a.beforeStep.spin) * a.radius +
    Math.abs(b.velocity.spin - b.beforeStep.spin) * b.radius;
  return Math.sqrt(joltX * joltX + joltY * joltY) + joltFromSpin >= MIN_JOLT;
}

/**
 * The last step's hits, the strongest for each pair of bodies. Every touching pair is looked at, not only new
 * ones: a post that topples on its corner is already touching the ground when it slams down.
 */
export function findHits(physics: PhysicsWorld): Hit[] {
  const hits: Hit[] = [];
  for (const touch of physics.touches()) {
    const { a, b } = touch;
    const first = physics.movement(a);
    const second = physics.movement(b);
    if (!couldBeHit(first, second)) continue;
    for (const patch of physics.patches(touch)) {
      const score = scoreHit(patch, first, second);
      if (!score || score.speed < MIN_HIT_SPEED) continue;
      const point = toWorld(physics.pose(a), score.onA);
      const hit = { a, b, normal: patch.normal, point, speed: score.speed, momentum: score.momentum };
      const earlier = hits.findIndex((other) => pairOf(other) === pairOf(hit));
      if (earlier < 0) hits.push(hit);
      else if (hit.momentum > hits[earlier]!.momentum) hits[earlier] = hit;
    }
  }
  return hits;
}
