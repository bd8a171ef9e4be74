import { rotate, toDegrees } from '../../math/angle.ts';
import { outlineMoments } from '../../math/mass.ts';
import { toWorld, type Pose } from '../../math/pose.ts';
import { add, cross, subtract, times, type Vec } from '../../math/vec.ts';
import { massOf } from '../body-spec.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { velocityAt } from '../physics/movement.ts';

/** The force and the torque on a body in the last step that only its joints can account for. */
export interface Unexplained {
  pose: Pose;
  /** The body's own centre of mass, in the world, in units. */
  centre: Vec;
  /** N, and N·m about the centre. */
  force: Vec;
  torque: number;
}

/** Newton's second law, less gravity and the steady forces. A welded part is taken alone, so that its welds show. */
function withoutContacts(sim: SimContext, body: number): Unexplained {
  const spec = sim.spec(body);
  const { velocity, beforeStep, centreOfMass, steady, gravity } = sim.physics.movement(body);
  const { centroid, spread } = outlineMoments(spec.outline);
  const [mass, pose] = [massOf(spec), sim.pose(body)];
  const arm = rotate(subtract(centroid, centreOfMass), pose.rotation);
  const armBefore = rotate(arm, -toDegrees(velocity.spin) / TICKS_PER_SECOND);
  const change = times(
    subtract(velocityAt(velocity, arm), velocityAt(beforeStep, armBefore)),
    TICKS_PER_SECOND,
  );
  const pushed = steady?.force ?? [0, 0];
  const force = subtract(times(subtract(change, gravity ?? sim.blueprint.gravity), mass), pushed);
  const turning = mass * spread * (velocity.spin - beforeStep.spin) * TICKS_PER_SECOND;
  const torque = turning - (steady?.torque ?? 0) + cross(arm, pushed);
  return {
    pose,
    centre: toWorld(pose, centroid),
    force: times(force, 1 / UNITS_PER_METRE),
    torque: torque / (UNITS_PER_METRE * UNITS_PER_METRE),
  };
}

/** Call after the engine's step, before anything else changes a velocity. */
export function unexplainedOn(sim: SimContext, bodies: number[]): Map<number, Unexplained> {
  const found = new Map(bodies.map((body) => [body, withoutContacts(sim, body)]));
  const explain = (own: Unexplained | undefined, point: Vec, force: Vec): void => {
    if (!own) return;
    own.force = add(own.force, times(force, -1));
    own.torque -= cross(subtract(point, own.centre), force) / UNITS_PER_METRE;
  };
  for (const touch of sim.physics.touches()) {
    const [first, second] = [found.get(touch.a), found.get(touch.b)];
    if (!first && !second) continue;
    const pose = first?.pose ?? sim.pose(touch.a);
    for (const { onA, impulse } of sim.physics.impulses(touch)) {
      const point = toWorld(pose, onA);
      explain(first, point, times(impulse, -TICKS_PER_SECOND));
      explain(second, point, times(impulse, TICKS_PER_SECOND));
    }
  }
  return found;
}
