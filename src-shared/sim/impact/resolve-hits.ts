import { mix } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { pairOf } from '../contact-owners.ts';
import { damage } from './damage.ts';
import type { Hit } from './hits.ts';

/** The solver may spread one collision over a few ticks. Hits within this many ticks deal their damage only once. */
const SAME_HIT_TICKS = 3;

/** Moves a body's velocity back towards what it was before the step: all the way at a share of 1. */
export function giveBackVelocity(sim: SimContext, body: number, share: number): void {
  if (share <= 0 || !sim.isAlive(body)) return;
  const { velocity: now, beforeStep: before } = sim.physics.movement(body);
  const spin = now.spin + (before.spin - now.spin) * share;
  sim.physics.setVelocity(body, mix([now.x, now.y], [before.x, before.y], share), spin);
}

/**
 * Releases a start-still prop that was hit. It was fixed and so stopped the hitter, which gets its velocity back so
 * that the real collision happens next tick.
 */
function releaseFrozen(sim: SimContext, { a, b }: Hit): boolean {
  const [frozen, hitter] = sim.body(a).frozen ? [a, b] : [b, a];
  if (!sim.body(frozen).frozen || !sim.isAlive(frozen)) return false;
  sim.release(frozen);
  giveBackVelocity(sim, hitter, 1);
  return true;
}

function isEcho({ state }: SimContext, hit: Hit): boolean {
  const pair = pairOf(hit);
  if (state.recentHits.some((recent) => recent.pair === pair && recent.momentum >= hit.momentum)) return true;
  state.recentHits.push({ pair, tick: state.tick, momentum: hit.momentum });
  return false;
}

export function resolveHits(sim: SimContext, hits: Hit[]): void {
  const { state } = sim;
  if (state.recentHits.length > 0) {
    state.recentHits = state.recentHits.filter(({ tick }) => state.tick - tick <= SAME_HIT_TICKS);
  }
  for (const hit of hits) {
    if (releaseFrozen(sim, hit) || isEcho(sim, hit)) continue;
    const { a, b, point, normal, speed, momentum } = hit;
    sim.emit(sim.spec(a).id, { type: 'hit', other: sim.spec(b).id, point, normal, speed, momentum });
    if (momentum === 0) continue;
    const leftAfterA = damage(sim, a, momentum);
    const leftAfterB = damage(sim, b, momentum);
    // A body that breaks absorbs only the momentum that broke it, and the hitter carries on with the rest.
    giveBackVelocity(sim, b, leftAfterA / momentum);
    giveBackVelocity(sim, a, leftAfterB / momentum);
  }
}
