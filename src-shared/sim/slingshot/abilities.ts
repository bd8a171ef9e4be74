import { rotate } from '../../math/angle.ts';
import { clamp } from '../../math/scalar.ts';
import { length, withLength } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { blast, explode, type Blast } from '../impact/blast.ts';
import type { Flight } from '../state.ts';
import { throwProjectile, type Projectile } from './projectile.ts';

export interface Ability {
  /** Whether the ability can still be used after the bird has hit something. Most cannot. */
  afterLanding: boolean;
  use: (sim: SimContext, flight: Flight, bird: Projectile) => void;
}

/** Units per second. */
export const DASH_SPEED = 2600;
export const EGG_SPEED = 1400;
export const LIFT_SPEED = 1100;
export const RETURN_SPEED = 1100;

/** Units per second². */
export const RETURN_ACCELERATION = 4200;

export const SPLIT_DEGREES = 9;

export const BOMB_BLAST: Blast = { radius: 230, damage: 12, push: 14 };
export const EGG_BLAST: Blast = { radius: 190, damage: 9, push: 10 };
export const INFLATION: Blast = { radius: 150, damage: 0, push: 12 };

export const EGG: Projectile = { kind: 'egg', radius: 13, mass: 14 };
const INFLATED = { radius: 66, mass: 1.4 };

export const dash: Ability = {
  afterLanding: false,
  use(sim, { bird }) {
    const velocity = sim.physics.linearVelocity(bird);
    sim.physics.setVelocity(bird, withLength(velocity, Math.max(DASH_SPEED, length(velocity))));
  },
};

export const split: Ability = {
  afterLanding: false,
  use(sim, flight, bird) {
    const velocity = sim.physics.linearVelocity(flight.bird);
    for (const turn of [-SPLIT_DEGREES, SPLIT_DEGREES]) {
      throwProjectile(sim, flight, bird, sim.physics.position(flight.bird), rotate(velocity, turn));
    }
  },
};

export const detonate: Ability = {
  afterLanding: true,
  use: (sim, { bird }) => explode(sim, bird, BOMB_BLAST),
};

export const layEgg: Ability = {
  afterLanding: false,
  use(sim, flight) {
    throwProjectile(sim, flight, EGG, sim.physics.position(flight.bird), [0, EGG_SPEED]);
    sim.physics.setVelocity(flight.bird, [sim.physics.linearVelocity(flight.bird)[0], -LIFT_SPEED]);
  },
};

export const comeBack: Ability = {
  afterLanding: false,
  use(sim, flight) {
    flight.turningTo = sim.physics.linearVelocity(flight.bird)[0] < 0 ? RETURN_SPEED : -RETURN_SPEED;
  },
};

/** A new body, because the engine fixes a body's mass and inertia when it is made. */
export const inflate: Ability = {
  afterLanding: true,
  use(sim, flight, bird) {
    const position = sim.physics.position(flight.bird);
    const velocity = sim.physics.linearVelocity(flight.bird);
    sim.destroy(flight.bird, 'spent');
    flight.bird = throwProjectile(sim, flight, { ...bird, ...INFLATED }, position, velocity);
    blast(sim, flight.bird, INFLATION);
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

export function land(sim: SimContext, flight: Flight, body: number): void {
  flight.landed.push(body);
  if (body === flight.bird) flight.turningTo = null;
  if (sim.spec(body).kind === 'egg') explode(sim, body, EGG_BLAST);
  else sim.physics.setDamping(body, LANDED_DAMPING.linear, LANDED_DAMPING.angular);
}
