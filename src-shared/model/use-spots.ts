import type { Vec } from '../math/vec.ts';
import type { Prop, UseSpot } from './scene.ts';

export type SpotPose = NonNullable<UseSpot['pose']>;

export const SPOT_POSES: SpotPose[] = ['sit', 'stand', 'lean'];

export interface Spot {
  name: string;
  /** From the prop's centre, before its scale. */
  position: Vec;
  pose: SpotPose;
}

/** With the keys that a file may leave out filled in. */
export function spotsOf({ use_spots: spots }: Pick<Prop, 'use_spots'>): Spot[] {
  return spots.map(({ name, position = [0, 0], pose = 'stand' }, index) => ({
    name: name ?? `Spot ${index + 1}`,
    position,
    pose,
  }));
}

/** With no name, the first. */
export function findSpot(prop: Prop, name: string | undefined): Spot | undefined {
  return spotsOf(prop).find((spot) => name === undefined || spot.name === name);
}
