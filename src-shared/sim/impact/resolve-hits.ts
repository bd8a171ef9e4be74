import { mix } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { pairOf } from '../parties.ts';
import { damage } from './damage.ts';
import type { Hit } from './hits.ts';

/** The solver may spread one collision over a few ticks. Within this many it is paid for once. */
const SAME_HIT_TICKS = 3;

/** Moves a body's velocity back towards what it was before the step: all the way at a share of 1. */
export function giveBackVelocity(arena: Arena, body: number, share: number): void {
  if (share <= 0 || !arena.isAlive(body)) return;
  const { velocity: now, beforeStep: before } = arena.physics.movement(body);
  const spin = now.spin + (before.spin - now.spin) * share;
  arena.physics.setVelocity(body, mix([now.x, now.y], [before.x, before.y], share), spin);
}

/** The hitter has just been stopped by a fixed body. With its speed back, the real collision follows next tick. */
function releaseFrozen(arena: Arena, { a, b }: Hit): boolean {
  const [frozen, hitter] = arena.body(a).frozen ? [a, b] : [b, a];
  if (!arena.body(frozen).frozen || !arena.isAlive(frozen)) return false;
  arena.release(frozen);
  giveBackVelocity(arena, hitter, 1);
  return true;
}

function isEcho({ state }: Arena, hit: Hit): boolean {
  const pair = pairOf(hit);
  if (state.recentHits.some((recent) => recent.pair === pair && recent.momentum >= hit.momentum)) return true;
  state.recentHits.push({ pair, tick: state.tick, momentum: hit.momentum });
  return false;
}

export function resolveHits(arena: Arena, hits: Hit[]): void {
  const { state } = arena;
  if (state.recentHits.length > 0) {
    state.recentHits = state.recentHits.filter(({ tick }) => state.tick - tick <= SAME_HIT_TICKS);
  }
  for (const hit of hits) {
    if (releaseFrozen(arena, hit) || isEcho(arena, hit)) continue;
    const { a, b, point, normal, speed, momentum } = hit;
    arena.emit(arena.spec(a).id, { type: 'hit', other: arena.spec(b).id, point, normal, speed, momentum });
    if (momentum === 0) continue;
    const leftAfterA = damage(arena, a, momentum);
    const leftAfterB = damage(arena, b, momentum);
    // What breaks takes only the momentum that broke it, and the hitter carries on with the rest.
    giveBackVelocity(arena, b, leftAfterA / momentum);
    giveBackVelocity(arena, a, leftAfterB / momentum);
  }
}
