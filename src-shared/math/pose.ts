import { rotate } from './angle.ts';
import { add, subtract, type Vec } from './vec.ts';

export interface Pose {
  position: Vec;
  /** Degrees, clockwise. */
  rotation: number;
}

export function toWorld(pose: Pose, local: Vec): Vec {
  return add(pose.position, rotate(local, pose.rotation));
}

export function toLocal(pose: Pose, world: Vec): Vec {
  return rotate(subtract(world, pose.position), -pose.rotation);
}
