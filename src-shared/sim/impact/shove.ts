import { add, cross, subtract, times, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { UNITS_PER_METRE } from '../constants.ts';

/** Applies an impulse, in kg·m/s, at a point of a body. */
export function shove({ physics }: SimContext, body: number, point: Vec, momentum: Vec): void {
  const { velocity, inverseMass, inverseInertia } = physics.movement(body);
  const impulse = times(momentum, UNITS_PER_METRE);
  physics.setVelocity(
    body,
    add([velocity.x, velocity.y], times(impulse, inverseMass)),
    velocity.spin + cross(subtract(point, physics.centre(body)), impulse) * inverseInertia,
  );
}
