import { reachOf } from '../../../src-shared/math/outline.ts';
import { toWorld } from '../../../src-shared/math/pose.ts';
import { nearestTop } from '../../../src-shared/math/surface.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { worldPoints } from '../../../src-shared/model/geometry.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import type { ActionSpec, SpotSpec } from '../../../src-shared/sim/stickman/spec.ts';
import type { PlaySession } from './session.ts';

/** A use spot of a prop that is still there, and where it is now. */
export interface LiveSpot {
  body: BodyView;
  /** Among the prop's own spots. */
  index: number;
  point: Vec;
}

const bodyOf = ({ prop }: SpotSpec, bodies: BodyView[]): BodyView | undefined =>
  bodies.find(({ spec, gone }) => spec.id === prop && !gone);

/** The spots that the player can send this stickman to. */
export function liveSpots(session: PlaySession, stickman: string): LiveSpot[] {
  const spots = session.run.blueprint.stickmen.find(({ id }) => id === stickman)?.orders?.spots ?? [];
  const bodies = session.bodies();
  return spots.flatMap((spot, place) => {
    const body = bodyOf(spot, bodies);
    const index = place - spots.findIndex(({ prop }) => prop === spot.prop);
    return body ? { body, index, point: toWorld(body, spot.position) } : [];
  });
}

/** The point of the ground or of a prop at `x` that is nearest in height to `y`. Over a gap it is at `y`. */
export function footingAt(bodies: BodyView[], [x, y]: Vec): Vec {
  const outlines = bodies
    .filter(({ gone, spec }) => !gone && spec.kind !== 'limb' && spec.layer !== 'birds')
    .filter(({ spec }) => spec.collidesWith.includes('stickmen'))
    .filter(({ spec, position }) => Math.abs(position[0] - x) <= reachOf(spec.outline))
    .map((body) => worldPoints({ ...body, outline: body.spec.outline }));
  return nearestTop(outlines, [x, y]);
}

/** Where an order sends a stickman whose feet are at height `y`. Null for a jump on the spot. */
export function destinationOf({ x, spot }: ActionSpec, bodies: BodyView[], y: number): Vec | null {
  const body = spot && bodyOf(spot, bodies);
  if (body) return toWorld(body, spot.position);
  return x === null ? null : footingAt(bodies, [x, y]);
}
