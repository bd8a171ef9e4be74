import { rotate } from '../../math/angle.ts';
import { clamp } from '../../math/scalar.ts';
import { length, withLength } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { blast, explode, type Blast } from '../impact/blast.ts';
import type { Flight } from '../state.ts';
import { throwProjectile, type Projectile } from './projectile.ts';

export interface Ability {
  /** Most abilities are lost once the bird has hit something. */
  afterLanding: boolean;
  use: (arena: Arena, flight: Flight, bird: Projectile) => void;
}

/** Units a second. */
export const DASH_SPEED = 2600;
export const EGG_SPEED = 1400;
export const LIFT_SPEED = 1100;
export const RETURN_SPEED = 1100;

/** Units a second². */
export const RETURN_ACCELERATION = 4200;

export const SPLIT_DEGREES = 9;

export const BOMB_BLAST: Blast = { radius: 230, damage: 12, push: 14 };
export const EGG_BLAST: Blast = { radius: 190, damage: 9, push: 10 };
export const INFLATION: Blast = { radius: 150, damage: 0, push: 12 };

export const EGG: Projectile = { kind: 'egg', variety: 'egg', radius: 13, mass: 14 };
const INFLATED = { radius: 66, mass: 1.4 };

export const dash: Ability = {
  afterLanding: false,
  use(arena, { bird }) {
    const velocity = arena.physics.linearVelocity(bird);
    arena.physics.setVelocity(bird, withLength(velocity, Math.max(DASH_SPEED, length(velocity))));
  },
};

export const split: Ability = {
  afterLanding: false,
  use(arena, flight, bird) {
    const velocity = arena.physics.linearVelocity(flight.bird);
    for (const turn of [-SPLIT_DEGREES, SPLIT_DEGREES]) {
      throwProjectile(arena, flight, bird, arena.physics.position(flight.bird), rotate(velocity, turn));
    }
  },
};

export const detonate: Ability = {
  afterLanding: true,
  use: (arena, { bird }) => explode(arena, bird, BOMB_BLAST),
};

export const layEgg: Ability = {
  afterLanding: false,
  use(arena, flight) {
    throwProjectile(arena, flight, EGG, arena.physics.position(flight.bird), [0, EGG_SPEED]);
    arena.physics.setVelocity(flight.bird, [arena.physics.linearVelocity(flight.bird)[0], -LIFT_SPEED]);
  },
};

export const comeBack: Ability = {
  afterLanding: false,
  use(arena, flight) {
    flight.turningTo = arena.physics.linearVelocity(flight.bird)[0] < 0 ? RETURN_SPEED : -RETURN_SPEED;
  },
};

/** A new body, because the engine fixes a body's mass and inertia when it is made. */
export const inflate: Ability = {
  afterLanding: true,
  use(arena, flight, bird) {
    const position = arena.physics.position(flight.bird);
    const velocity = arena.physics.linearVelocity(flight.bird);
    arena.destroy(flight.bird, 'spent');
    flight.bird = throwProjectile(arena, flight, { ...bird, ...INFLATED }, position, velocity);
    blast(arena, flight.bird, INFLATION);
  },
};

/** Turns a returning bird a little each tick. */
export function steer(arena: Arena, flight: Flight): void {
  if (flight.turningTo === null || !arena.isAlive(flight.bird)) return;
  const [x, y] = arena.physics.linearVelocity(flight.bird);
  const most = RETURN_ACCELERATION / TICKS_PER_SECOND;
  const missing = flight.turningTo - x;
  arena.physics.setVelocity(flight.bird, [x + clamp(missing, -most, most), y]);
  if (Math.abs(missing) <= most) flight.turningTo = null;
}

/** A second⁻¹. In the air a bird has no drag, so that the aiming arc is true; after that it soon stops. */
const LANDED_DAMPING = { linear: 0.3, angular: 9 };

export function land(arena: Arena, flight: Flight, body: number): void {
  flight.landed.push(body);
  if (body === flight.bird) flight.turningTo = null;
  if (arena.spec(body).kind === 'egg') explode(arena, body, EGG_BLAST);
  else arena.physics.setDamping(body, LANDED_DAMPING.linear, LANDED_DAMPING.angular);
}
