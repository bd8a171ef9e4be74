import type { Vec } from '../../math/vec.ts';
import type { CollisionLayer } from '../../model/scene.ts';
import type { Bird } from '../../model/tuning.ts';
import type { SimContext } from '../context.ts';
import { inert } from '../body-spec.ts';
import type { Flight } from '../state.ts';

/** A bird, or with no id the egg that one drops. */
export type Projectile = Pick<Bird, 'radius' | 'mass' | 'friction' | 'restitution'> & { id?: string };

/** Birds do not collide with each other. */
export const PROJECTILE_MEETS: CollisionLayer[] = ['terrain', 'props', 'stickmen'];

/** Adds a body to the shot in flight. */
export function throwProjectile(
  sim: SimContext,
  flight: Flight,
  projectile: Projectile,
  position: Vec,
  velocity: Vec,
): number {
  const { id: bird, radius, mass, friction, restitution } = projectile;
  const part = flight.bodies.length === 0 ? '' : `.${flight.bodies.length}`;
  const body = sim.add({
    ...inert(mass, friction, restitution),
    id: `bird#${sim.state.shots.length}${part}`,
    kind: bird === undefined ? 'egg' : 'bird',
    bird,
    position,
    rotation: 0,
    outline: { type: 'circle', radius },
    motion: 'moving',
    layer: 'birds',
    collidesWith: [...PROJECTILE_MEETS],
  });
  sim.physics.setVelocity(body, velocity);
  flight.bodies.push(body);
  return body;
}
