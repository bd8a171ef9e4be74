import { durationOf } from '../../../src-shared/feel/curves.ts';
import type { Effect } from '../../../src-shared/feel/effect.ts';
import { between, seededRandom } from '../../../src-shared/math/random.ts';
import type { ParticlesStep } from '../../../src-shared/model/scene.ts';
import { FULL_TURN } from '../pen.ts';

export const POOL_SIZE = 320;

/** Score popups have their own slots, so that debris cannot evict them. */
export const SCORE_SLOTS = 24;

/** A particle's position is computed from these values and its effect's age, so it needs no per-frame update. */
export interface Particle {
  effect: Effect<ParticlesStep> | null;
  /** Radians. */
  angle: number;
  /** Random values from 0 to 1: for its distance, its size, and any other variation that its kind has. */
  reach: number;
  bulk: number;
  chance: number;
  /** Seconds. */
  life: number;
}

/** A fixed number of particles. When all are in use, a new one takes the place of the oldest. */
export class ParticlePool {
  private readonly slots: Particle[] = Array.from({ length: POOL_SIZE }, () => ({
    effect: null,
    angle: 0,
    reach: 0,
    bulk: 0,
    chance: 0,
    life: 0,
  }));
  private next = 0;

  emit(effect: Effect<ParticlesStep>): void {
    const { step, gain, serial } = effect;
    const random = seededRandom(serial * 7919);
    const count = step.kind === 'ring' ? step.count : Math.ceil(step.count * gain);
    for (let index = 0; index < count; index++) {
      const slot = this.slots[this.next]!;
      this.next = (this.next + 1) % POOL_SIZE;
      slot.effect = effect;
      slot.angle = ((index + random()) / count) * FULL_TURN;
      slot.reach = step.kind === 'ring' ? 1 - index / count : random();
      slot.bulk = random();
      slot.chance = random();
      slot.life = durationOf(step) * (step.kind === 'ring' ? 1 : between(random, 0.7, 1));
    }
  }

  /** Oldest first. */
  *living(): Generator<Particle & { effect: Effect<ParticlesStep> }> {
    for (let index = 0; index < POOL_SIZE; index++) {
      const slot = this.slots[(this.next + index) % POOL_SIZE]!;
      if (slot.effect?.state === 'playing' && slot.effect.age < slot.life)
        yield slot as Particle & { effect: Effect<ParticlesStep> };
    }
  }
}
