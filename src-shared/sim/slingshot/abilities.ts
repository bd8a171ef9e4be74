import { rotate } from '../../math/angle.ts';
import { clamp } from '../../math/scalar.ts';
import { length, withLength } from '../../math/vec.ts';
import type { AbilityKind } from '../../model/scene.ts';
import type { Bird } from '../../model/tuning.ts';
import type { SimContext } from '../context.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { blast, explode, type Blast } from '../impact/blast.ts';
import type { Flight } from '../state.ts';
import { throwProjectile, type Projectile } from './projectile.ts';

export interface Ability {
  /** Whether the ability can still be used after the bird has hit something. Most cannot. */
  afterLanding: boolean;
  use: (sim: SimContext, flight: Flight, bird: Bird) => void;
}

/** Units per second at which a bird rises once it has dropped its egg. */
export const LIFT_SPEED = 1100;

/** Units per second². */
export const RETURN_ACCELERATION = 4200;

export const EGG: Projectile = { radius: 13, mass: 14, friction: 0.7, restitution: 0.2 };

export function blastOf({ blast_radius, blast_damage, blast_push }: Bird): Blast {
  return { radius: blast_radius, damage: blast_damage, push: blast_push };
}

/** The degrees by which the new birds turn from the first, which flies on: to one side, then the other. */
export function splitTurns({ splits, spread }: Bird): number[] {
  return Array.from(
    { length: splits - 1 },
    (_, at) => (at % 2 === 0 ? -1 : 1) * Math.ceil((at + 1) / 2) * spread,
  );
}

/** Its density falls to 14 hundredths. The order of the arithmetic keeps a density of 10 at exactly 1.4. */
export function inflated(bird: Bird): Projectile {
  return { ...bird, radius: bird.inflated_radius, mass: (bird.mass * 14) / 100 };
}

export const ABILITIES: Record<AbilityKind, Ability | null> = {
  none: null,
  dash: {
    afterLanding: false,
    use(sim, { bird }, { speed }) {
      const velocity = sim.physics.linearVelocity(bird);
      sim.physics.setVelocity(bird, withLength(velocity, Math.max(speed, length(velocity))));
    },
  },
  split: {
    afterLanding: false,
    use(sim, flight, bird) {
      const velocity = sim.physics.linearVelocity(flight.bird);
      for (const turn of splitTurns(bird))
        throwProjectile(sim, flight, bird, sim.physics.position(flight.bird), rotate(velocity, turn));
    },
  },
  explode: {
    afterLanding: true,
    use: (sim, flight, bird) => explode(sim, flight.bird, blastOf(bird)),
  },
  drop: {
    afterLanding: false,
    use(sim, flight, { speed }) {
      throwProjectile(sim, flight, EGG, sim.physics.position(flight.bird), [0, speed]);
      sim.physics.setVelocity(flight.bird, [sim.physics.linearVelocity(flight.bird)[0], -LIFT_SPEED]);
    },
  },
  return: {
    afterLanding: false,
    use(sim, flight, { speed }) {
      flight.turningTo = sim.physics.linearVelocity(flight.bird)[0] < 0 ? speed : -speed;
    },
  },
  inflate: {
    afterLanding: true,
    // A new body, because the engine fixes a body's mass and inertia when it is made.
    use(sim, flight, bird) {
      const position = sim.physics.position(flight.bird);
      const velocity = sim.physics.linearVelocity(flight.bird);
      sim.destroy(flight.bird, 'spent');
      flight.bird = throwProjectile(sim, flight, inflated(bird), position, velocity);
      blast(sim, flight.bird, blastOf(bird));
    },
  },
};

/** Turns a returning bird a little each tick. */
export function steer(sim: SimContext, flight: Flight): void {
  if (flight.turningTo === null || !sim.isAlive(flight.bird)) return;
  const [x, y] = sim.physics.linearVelocity(flight.bird);
  const most = RETURN_ACCELERATION / TICKS_PER_SECOND;
  const missing = flight.turningTo - x;
  sim.physics.setVelocity(flight.bird, [x + clamp(missing, -most, most), y]);
  if (Math.abs(missing) <= most) flight.turningTo = null;
}

/** Damping per second after landing, so that a bird soon stops. In the air it has none, so the aiming arc is exact. */
const LANDED_DAMPING = { linear: 0.3, angular: 9 };

export function land(sim: SimContext, flight: Flight, body: number, bird: Bird): void {
  flight.landed.push(body);
  if (body === flight.bird) flight.turningTo = null;
  if (sim.spec(body).kind === 'egg') explode(sim, body, blastOf(bird));
  else sim.physics.setDamping(body, LANDED_DAMPING.linear, LANDED_DAMPING.angular);
}
