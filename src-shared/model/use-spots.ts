import type { Vec } from '../math/vec.ts';
import { Pairing } from './merge-pairing.ts';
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

/** Maps old spot names to new ones. Spots have no ids, so they are matched by position, name or pose. */
export function renamedSpots(
  before: Pick<Prop, 'use_spots'>,
  after: Pick<Prop, 'use_spots'>,
): Map<string, string> {
  const pairing = new Pairing(spotsOf(before), spotsOf(after));
  pairing.by((spot) => spot);
  pairing.by(({ position, pose }) => [position, pose]);
  pairing.by(({ name }) => name);
  pairing.by(({ position }) => position);
  pairing.by(({ pose }) => pose);
  const names = [...pairing.leftOf].map(
    ([right, left]) => [pairing.left[left]!.name, pairing.right[right]!.name] as const,
  );
  return new Map(names.filter(([from, to]) => from !== to));
}
