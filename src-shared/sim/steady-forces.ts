import { toWorld } from '../math/pose.ts';
import { cross, subtract, times, type Vec } from '../math/vec.ts';
import { gravityOn } from './blueprint.ts';
import { massPropertiesOf } from './body-spec.ts';
import type { SimContext } from './context.ts';
import { isJointed } from './joints/intact.ts';
import { addWrenches, type Wrench } from './physics/wrench.ts';
import { MASS } from './stickman/measures.ts';
import type { ZoneView } from './zones/spec.ts';
import { isAfloat, zonePushOn, zonesNow } from './zones/zones.ts';

function forceAt(sim: SimContext, body: number, point: Vec, force: Vec): Wrench {
  return { force, torque: cross(subtract(point, sim.physics.centre(body)), force) };
}

/** Stickmen weigh only on what is jointed or afloat. On a loose stack they never have, and proofs depend on that. */
function stickmenWeights(sim: SimContext, zones: ZoneView[]): Map<number, Wrench> {
  const weights = new Map<number, Wrench>();
  for (const { id, mode, footing } of sim.state.stickmen) {
    if (!footing || (mode !== 'ground' && mode !== 'rising')) continue;
    const { body, point } = footing;
    if (!sim.isAlive(body) || !sim.physics.movement(body).dynamic) continue;
    if (!isAfloat(sim, body, zones) && !isJointed(sim, body)) continue;
    const weight = forceAt(sim, body, point, times(gravityOn(sim.blueprint, id), MASS));
    weights.set(body, addWrenches(weights.get(body), weight));
  }
  return weights;
}

/** A welded body has the world's gravity, so a part with its own, such as a balloon, gets the difference. */
function ownGravityOn(sim: SimContext, body: number): Wrench | null {
  const spec = sim.spec(body);
  const own = sim.blueprint.fields.get(spec.id);
  if (!own || sim.physics.movement(body).gravity) return null;
  const { centroid, mass } = massPropertiesOf(spec);
  const centre = toWorld(sim.pose(body), centroid);
  return forceAt(sim, body, centre, times(subtract(own, sim.blueprint.gravity), mass));
}

/**
 * Sets the forces of zones and of stickmen's weight for the coming step. A body keeps them as it falls asleep, so only
 * those that are awake, or whose load has changed, are looked at.
 */
export function applySteadyForces(sim: SimContext): void {
  const { blueprint, physics, state } = sim;
  const mayWeigh = blueprint.joints.length > 0 && blueprint.stickmen.length + blueprint.fields.size > 0;
  if (blueprint.zones.length === 0 && !mayWeigh) return;
  const zones = zonesNow(sim);
  const weights = stickmenWeights(sim, zones);
  for (const body of new Set([...physics.awakeBodies(), ...weights.keys(), ...state.stoodOn])) {
    if (!sim.isAlive(body)) continue;
    const all = [zonePushOn(sim, body, zones), weights.get(body), ownGravityOn(sim, body)];
    physics.setSteady(
      body,
      all.reduce<Wrench | undefined>((sum, one) => (one ? addWrenches(sum, one) : sum), undefined),
    );
  }
  state.stoodOn = [...weights.keys()];
}
