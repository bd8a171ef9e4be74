import { wrapDegrees } from '../../math/angle.ts';
import { toWorld } from '../../math/pose.ts';
import { approach, smoothStep } from '../../math/scalar.ts';
import { add, distance, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { toTicks } from '../constants.ts';
import { BUILD, HULL } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { eachLimb, mixPostures, shoulderOf, type Posture } from './rig.ts';
import type { SpotSpec } from './spec.ts';
import type { Perch, StickmanState } from './state.ts';
import { edgeOf, type Edge } from './surroundings.ts';

/** Units ahead of a spot at which his feet stand. */
const FEET_AHEAD: Record<SpotSpec['pose'], number> = { sit: 36, stand: 0, lean: 30 };

const TAKING_TICKS = toTicks(0.45);

/** If the prop moves or tips by more than this, he leaves the spot. */
const UPSET = { units: 30, degrees: 20 };

/** The body of a spot's prop, unless it is gone. */
export function propOf(sim: SimContext, spot: SpotSpec | null | undefined): number | null {
  const body = spot ? sim.ownerWithId(spot.prop) : undefined;
  return body !== undefined && sim.isAlive(body) ? body : null;
}

export function pointOf(sim: SimContext, body: number, spot: SpotSpec): Vec {
  return toWorld(sim.pose(body), spot.position);
}

export function standingPlaceFor([x]: Vec, { pose, facing }: Pick<SpotSpec, 'pose' | 'facing'>): number {
  return x + FEET_AHEAD[pose] * facing;
}

/** The spot that he is in, or is on his way to. */
export function spotInUse({ perch, queue }: StickmanState): SpotSpec | null {
  return perch?.spot ?? queue[0]?.action.spot ?? null;
}

/** A `stand` spot acts as a ledge, even on a prop that he does not collide with. */
export function ledgeFor(sim: SimContext, man: StickmanState): Edge | null {
  const spot = spotInUse(man);
  const body = spot?.pose === 'stand' ? propOf(sim, spot) : null;
  if (body === null || !spot) return null;
  const [x, y] = pointOf(sim, body, spot);
  return edgeOf(body, [x - HULL.halfWidth, y], [x + HULL.halfWidth, y]);
}

/** Starts him getting up from his spot. Returns true once he is standing. */
export function leavePerch({ perch }: StickmanState): boolean {
  if (perch) perch.leaving = true;
  return perch === null;
}

function isUpset(sim: SimContext, { body, taken }: Perch): boolean {
  const { position, rotation } = sim.pose(body);
  return (
    !sim.isAlive(body) ||
    distance(position, taken.position) > UPSET.units ||
    Math.abs(wrapDegrees(rotation - taken.rotation)) > UPSET.degrees
  );
}

/** His posture at a spot, given `standing`, his posture when he stands at that spot. */
export function postureAt(
  [x, y]: Vec,
  { pose, facing }: Pick<SpotSpec, 'pose' | 'facing'>,
  standing: Posture,
): Posture {
  if (pose === 'stand') return standing;
  const ground = Math.max(standing.feet[0][1], standing.feet[1][1]);
  const pelvis: Vec =
    pose === 'sit' ? [x, y - BUILD.limbRadius] : [x + 17 * facing, ground - BUILD.hipHeight + 3];
  const lean = (pose === 'sit' ? -3 : -13) * facing;
  const [from, to] = [shoulderOf(standing.pelvis, standing.lean), shoulderOf(pelvis, lean)];
  const dangles = pose === 'sit' && ground - y > BUILD.legBone * 1.4;
  return {
    pelvis,
    lean,
    nod: -lean,
    hands: eachLimb((limb) => add(standing.hands[limb], [to[0] - from[0], to[1] - from[1]])),
    feet: eachLimb((limb) => (dangles ? add(pelvis, [(30 + 12 * limb) * facing, 42]) : standing.feet[limb])),
  };
}

/** Eases him into or out of his spot's pose. */
export function perchedPosture({ sim, man }: TickContext, standing: Posture): Posture {
  const { perch } = man;
  if (!perch) return standing;
  perch.leaving ||= isUpset(sim, perch);
  perch.share = approach(perch.share, perch.leaving ? 0 : 1, 1 / TAKING_TICKS);
  if (perch.share === 0) man.perch = null;
  const share = smoothStep(perch.share);
  const posture = mixPostures(
    standing,
    postureAt(pointOf(sim, perch.body, perch.spot), perch.spot, standing),
    share,
  );
  // He bends forward over his knees on the way down and up.
  if (perch.spot.pose === 'sit') posture.lean += 110 * share * (1 - share) * perch.spot.facing;
  return posture;
}
