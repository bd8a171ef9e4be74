import { isOutsideWorld } from '../model/geometry.ts';
import type { Arena } from './arena.ts';

/** Reading every position each tick would cost more than the answer is worth. */
const CHECK_EVERY_TICKS = 6;

/** Units past the sides that a bird may fly, so that a returning one can turn out there. */
const BIRD_MARGIN = 500;

export function removeFallen(arena: Arena): void {
  const { state, physics, blueprint } = arena;
  if (state.tick % CHECK_EVERY_TICKS !== 0 || physics.asleep) return;
  state.bodies.forEach(({ gone, frozen }, body) => {
    const { motion, layer } = arena.spec(body);
    // A ragdoll leaves the world whole, with its stickman.
    if (gone || frozen || layer === 'stickmen' || motion === 'fixed' || motion === 'kinematic') return;
    const margin = layer === 'birds' ? BIRD_MARGIN : physics.movement(body).radius;
    if (isOutsideWorld(physics.position(body), blueprint.size, margin)) arena.destroy(body, 'left_world');
  });
}
