import { toWorld } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import type { Touch } from '../physics/contacts.ts';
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

/** Units a second. A slower approach is resting, leaning or pushing: three ticks of falling reach it. */
export const MIN_HIT_SPEED = 60;

/** Bodies in one run stay below this. */
const BODY_LIMIT = 0x100000;

export function pairOf({ a, b }: { a: number; b: number }): number {
  return Math.min(a, b) * BODY_LIMIT + Math.max(a, b);
}

/** Spares most touching pairs the cost of asking the engine for their contact points. */
function couldBeHit(physics: PhysicsWorld, { a, b }: Touch): boolean {
  const first = physics.velocityBeforeStep(a);
  const second = physics.velocityBeforeStep(b);
  const dx = first.x - second.x;
  const dy = first.y - second.y;
  const fromSpin = Math.abs(first.spin) * physics.radius(a) + Math.abs(second.spin) * physics.radius(b);
  return Math.sqrt(dx * dx + dy * dy) + fromSpin >= MIN_HIT_SPEED;
}

/**
 * The last step's hits, the strongest for each pair of bodies. Every touching pair is looked at, not only new
 * ones: a post that topples on its corner is already touching the ground when it slams down.
 */
export function findHits(physics: PhysicsWorld): Hit[] {
  const hits: Hit[] = [];
  for (const touch of physics.touches()) {
    if (!couldBeHit(physics, touch)) continue;
    const { a, b } = touch;
    for (const patch of physics.patches(touch)) {
      const score = scoreHit(
        patch,
        { ...physics.mobility(a), velocity: physics.velocityBeforeStep(a) },
        { ...physics.mobility(b), velocity: physics.velocityBeforeStep(b) },
      );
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
