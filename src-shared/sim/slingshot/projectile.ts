import type { Vec } from '../../math/vec.ts';
import type { BirdKind } from '../../model/scene.ts';
import type { SimContext } from '../context.ts';
import { inert, type BodySpec } from '../body-spec.ts';
import type { Flight } from '../state.ts';

export interface Projectile {
  kind: Extract<BodySpec['kind'], 'bird' | 'egg'>;
  bird?: BirdKind;
  /** Units. */
  radius: number;
  /** kg for an area of 100 × 100 units. */
  mass: number;
}

/** Adds a body to the shot in flight. Birds do not collide with each other. */
export function throwProjectile(
  sim: SimContext,
  flight: Flight,
  projectile: Projectile,
  position: Vec,
  velocity: Vec,
): number {
  const { kind, bird, radius, mass } = projectile;
  const part = flight.bodies.length === 0 ? '' : `.${flight.bodies.length}`;
  const body = sim.add({
    ...inert(mass, 0.7, 0.2),
    id: `bird#${sim.state.shots.length}${part}`,
    kind,
    bird,
    position,
    rotation: 0,
    outline: { type: 'circle', radius },
    motion: 'moving',
    layer: 'birds',
    collidesWith: ['terrain', 'props', 'stickmen'],
  });
  sim.physics.setVelocity(body, velocity);
  flight.bodies.push(body);
  return body;
}
