import { add, type Vec } from '../../math/vec.ts';

/** A force at a body's centre of mass in kg·units/s², and a torque about it in kg·units²/s². */
export interface Wrench {
  force: Vec;
  torque: number;
}

export function addWrenches(a: Wrench | null | undefined, b: Wrench): Wrench {
  return a ? { force: add(a.force, b.force), torque: a.torque + b.torque } : b;
}
