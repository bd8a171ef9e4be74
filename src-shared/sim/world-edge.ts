import { isOutsideWorld, worldBounds } from '../model/geometry.ts';
import { gravityOn } from './blueprint.ts';
import { massOf } from './body-spec.ts';
import type { SimContext } from './context.ts';
import { attachedTo } from './joints/intact.ts';

/** How often to check for bodies outside the world. Reading every position on every tick is too slow. */
export const CHECK_EVERY_TICKS = 6;

/** Units past the sides that a bird may fly, so that a returning one can turn out there. */
const BIRD_MARGIN = 500;

/** Units above the level's highest part. */
const SKY = 500;

/** The downward weight of a body and all that is jointed to it. Infinite unless one of them has a gravity of its own. */
function weightOfAll(sim: SimContext, body: number): number {
  const specs = [...attachedTo(sim, body).bodies].map((one) => sim.spec(one));
  if (!specs.some(({ id }) => sim.blueprint.fields.has(id))) return Infinity;
  return specs.reduce((sum, spec) => sum + massOf(spec) * gravityOn(sim.blueprint, spec.id)[1], 0);
}

/**
 * The world is open at the top, since most things come down again. Only a body that a field or a response keeps lifting
 * is lost there.
 */
function hasFloatedAway(sim: SimContext, body: number, y: number): boolean {
  if (y > -SKY) return false;
  const { fields, bodies, responses } = sim.blueprint;
  const { id, motion } = sim.spec(body);
  const fall = sim.physics.movement(body).velocity.y;
  const isLifted =
    motion === 'kinematic'
      ? fall <= 0 &&
        !responses.some((driver) => driver.moves.includes(id) && (fields.get(driver.id)?.[1] ?? 0) > 0)
      : fall < 0 && weightOfAll(sim, body) <= 0;
  return isLifted && bodies.every((spec) => y < worldBounds(spec).min[1] - SKY);
}

export function removeFallen(sim: SimContext): void {
  const { state, physics, blueprint } = sim;
  if (state.tick % CHECK_EVERY_TICKS !== 0 || physics.asleep) return;
  state.bodies.forEach(({ gone, frozen }, body) => {
    const { motion, layer, driven } = sim.spec(body);
    // A ragdoll leaves the world whole, with its stickman. A mover's path may lead out and back.
    if (gone || frozen || driven || layer === 'stickmen' || motion === 'fixed') return;
    if (motion === 'kinematic' && !physics.movement(body).awake) return;
    const margin = layer === 'birds' ? BIRD_MARGIN : physics.movement(body).radius;
    const position = physics.position(body);
    const isOut = isOutsideWorld(position, blueprint.size, margin) || hasFloatedAway(sim, body, position[1]);
    if (isOut && !attachedTo(sim, body).tethered) sim.destroy(body, 'left_world');
  });
}
