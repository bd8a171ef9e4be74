import type { Pose } from '../math/pose.ts';
import type { BodySpec } from './body-spec.ts';
import type { DestroyedBy } from './events.ts';
import type { Velocity } from './physics/movement.ts';

export interface BodyView extends Pose {
  spec: BodySpec;
  velocity: Velocity;
  health: number;
  gone: DestroyedBy | null;
}
