import { toWorld } from '../../math/pose.ts';
import type { Vec } from '../../math/vec.ts';
import type { PhysicsWorld } from './world.ts';

export interface ContactPoint {
  point: Vec;
  normal: Vec;
}

/** The points through which bodies pushed on each other in the last step. */
export function contactPoints(physics: PhysicsWorld): ContactPoint[] {
  return [...physics.touches()].flatMap((touch) =>
    physics
      .patches(touch)
      .flatMap(({ normal, points }) =>
        points.map(({ onA }) => ({ point: toWorld(physics.pose(touch.a), onA), normal })),
      ),
  );
}
