import type { SimContext } from '../context.ts';

/** Each link of a chain of explosives waits this long, so that the eye can follow it. */
const FUSE_TICKS = 5;

/** Cracks show at two thirds and at one third of health. */
export function cracksAt(health: number): 0 | 1 | 2 {
  return health <= 1 / 3 ? 2 : health <= 2 / 3 ? 1 : 0;
}

/** Deals `momentum` (kg·m/s) to a body. Returns what is left over when that destroys it, and otherwise 0. */
export function damage(sim: SimContext, body: number, momentum: number): number {
  const { id, breaks, explodes, substance } = sim.spec(body);
  const state = sim.body(body);
  const amount = momentum - substance.damage_threshold;
  if (!breaks || amount <= 0 || state.gone || state.health === 0) return 0;
  if (!sim.options.applyDamage) {
    sim.emit(id, { type: 'damaged', amount, health: state.health });
    return 0;
  }

  const before = state.health;
  state.health = explodes ? 0 : Math.max(0, before - amount / substance.hit_points);
  sim.emit(id, { type: 'damaged', amount, health: state.health });
  if (explodes) {
    sim.state.fuses.push({ body, tick: sim.state.tick + FUSE_TICKS });
  } else if (state.health === 0) {
    sim.destroy(body, 'damage');
    return Math.max(0, amount - before * substance.hit_points);
  } else if (cracksAt(state.health) > cracksAt(before)) {
    sim.emit(id, { type: 'cracked', cracks: cracksAt(state.health) });
  }
  return 0;
}
