import { nearestOnSegment, segmentsMeet, type Segment } from '../../math/polygon.ts';
import { ropePoints } from '../../math/rope.ts';
import { distance, mix, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { endsNow, isIntact } from './intact.ts';
import { layoutOf } from './layout.ts';
import { breakJoint } from './machines.ts';

/** The point of a rope that is nearest to a path, if it is within `reach` units. The rope lies as it is drawn. */
function meeting(sim: SimContext, joint: number, path: Segment, reach: number): Vec | undefined {
  const { from, to } = endsNow(sim, joint);
  const length = Math.max(sim.blueprint.joints[joint]!.length, distance(from, to));
  const middle = mix(from, to, 0.5);
  if (distance(nearestOnSegment(path, middle), middle) > length / 2 + reach) return undefined;
  const points = ropePoints(from, to, length, sim.blueprint.gravity);
  let [nearest, least]: [Vec | undefined, number] = [undefined, reach];
  for (const [index, end] of points.slice(1).entries()) {
    const stretch: Segment = [points[index]!, end];
    if (segmentsMeet(stretch, path)) return nearestOnSegment(stretch, mix(...path, 0.5));
    for (const point of [...stretch, ...path.map((on) => nearestOnSegment(stretch, on))]) {
      const gap = distance(point, nearestOnSegment(path, point));
      if (gap <= least) [nearest, least] = [point, gap];
    }
  }
  return nearest;
}

/** Cuts the cuttable ropes within `reach` units of a path, except where `isSpared`. */
export function cutRopesNear(
  sim: SimContext,
  path: Segment,
  reach: number,
  isSpared?: (point: Vec) => boolean,
): void {
  for (const joint of layoutOf(sim.blueprint).cuttable) {
    const point = isIntact(sim, joint) ? meeting(sim, joint, path, reach) : undefined;
    if (point && !isSpared?.(point)) breakJoint(sim, joint, 'cut', point);
  }
}

/** Call after the engine's step. It tests each projectile's whole path, so that a fast one cannot skip a rope. */
export function cutCrossedRopes(sim: SimContext): void {
  if (layoutOf(sim.blueprint).cuttable.length === 0) return;
  for (const body of sim.state.flight?.bodies ?? []) {
    if (!sim.isAlive(body)) continue;
    const { awake, radius, poseBeforeStep, poseAfterStep } = sim.physics.movement(body);
    if (awake) cutRopesNear(sim, [poseBeforeStep.position, poseAfterStep.position], radius);
  }
}
