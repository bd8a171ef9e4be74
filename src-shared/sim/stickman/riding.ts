// How a stickman meets movers, jointed things and zones. In a level with none of them, nothing here has any effect,
// because that level's proofs depend on him moving as he always has.
import { wrapDegrees } from '../../math/angle.ts';
import { cornersOf } from '../../math/bounds.ts';
import type { Pose } from '../../math/pose.ts';
import { add, subtract, times, type Vec } from '../../math/vec.ts';
import { gravityOn, hasContraptions } from '../blueprint.ts';
import { TICKS_PER_SECOND, toTicks } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { isJointed } from '../joints/intact.ts';
import { velocityAt } from '../physics/movement.ts';
import { pushOfZones } from '../zones/push.ts';
import { isAfloat, zonesNow } from '../zones/zones.ts';
import { BUILD, HULL, MASS } from './measures.ts';
import { ceilingAt, isWalkable, wallAt, type Support, type Wall } from './probes.ts';
import { eachLimb, type Side } from './rig.ts';
import type { StickmanState } from './state.ts';
import type { TickContext } from './tick-context.ts';

/** Units² of water that he displaces, which is about the area of his ragdoll. */
const BODY_AREA = 3300;

const HULL_POINTS = cornersOf({
  min: [-HULL.halfWidth, -BUILD.height / 2],
  max: [HULL.halfWidth, BUILD.height / 2],
});

/** Units by which a mover may squeeze him before he collapses. */
const SQUEEZE = 8;

/** The longest that one action waits for movers. */
const LONGEST_WAIT = toTicks(30);

/** Radians a second. Ground that turns any slower is at rest. */
const TILTING = 0.02;

/** A face of a mover, and the side of him that it is on. */
interface MoverSide extends Wall {
  side: Side;
}

/** A mover, or something that is jointed or afloat. */
export function isContraption(sim: SimContext, body: number): boolean {
  if (!hasContraptions(sim.blueprint)) return false;
  return sim.spec(body).driven === true || isJointed(sim, body) || isAfloat(sim, body, zonesNow(sim));
}

/** The velocity of the ground at a support, in units a second. */
export function groundVelocity(sim: SimContext, support: Support | null): Vec {
  if (!support || !hasContraptions(sim.blueprint)) return [0, 0];
  const { body } = support.edge;
  return velocityAt(sim.physics.movement(body).velocity, subtract(support.point, sim.physics.centre(body)));
}

/** Notes that the ground has gone from one pose to another, and takes with it what he remembers of the world. */
export function rideAlong({ sim, man }: TickContext, carry: (point: Vec) => Vec, from: Pose, to: Pose): void {
  if (!hasContraptions(sim.blueprint)) return;
  const shift = subtract(carry(man.root), man.root);
  man.carried = times(shift, TICKS_PER_SECOND);
  man.carriedSinceLanding += shift[0];
  const { lying, perch } = man;
  if (lying) {
    man.lying = {
      ...lying,
      pelvis: add(lying.pelvis, shift),
      hands: eachLimb((limb) => add(lying.hands[limb], shift)),
      feet: eachLimb((limb) => add(lying.feet[limb], shift)),
    };
  }
  if (perch) {
    const rotation = wrapDegrees(perch.taken.rotation + to.rotation - from.rotation);
    perch.taken = { position: carry(perch.taken.position), rotation };
  }
}

/** The side of a mover that has come into his hull, if he were at `x`. */
export function moverAgainst({ sim, man, edges }: TickContext, x: number): MoverSide | null {
  if (sim.blueprint.movers.length === 0) return null;
  const sides = edges.filter((edge) => sim.spec(edge.body).driven && !isWalkable(edge));
  for (const side of [1, -1] as const) {
    const wall = wallAt(sides, [x, man.root[1]], side);
    if (wall && wall.distance < HULL.halfWidth) return { ...wall, side };
  }
  return null;
}

/** `shift` is how far he means to go across. A mover that has come against him sends him back by enough to clear it. */
export function giveWay(mover: MoverSide | null, shift: number): number {
  if (!mover) return shift;
  return mover.side * Math.min(mover.side * shift, mover.distance - HULL.halfWidth - HULL.skin);
}

/** A mover that pushes him along would otherwise go over the foot that he has planted. */
export function keepFeetClear({ feet }: StickmanState, { point, side }: MoverSide): void {
  const limit = point[0] - side * BUILD.limbRadius;
  for (const foot of feet) {
    if ((foot.at[0] - limit) * side > 0) foot.at = [limit, foot.at[1]];
    if (foot.swing && (foot.swing.from[0] - limit) * side > 0) foot.swing.from = [limit, foot.swing.from[1]];
  }
}

/** Whether a mover has pressed him against a wall, a floor or a ceiling. */
export function isCrushed(context: TickContext): boolean {
  const { sim, man, edges } = context;
  if (sim.blueprint.movers.length === 0) return false;
  const beside = moverAgainst(context, man.root[0]);
  if (beside && beside.distance < HULL.halfWidth - SQUEEZE) return true;
  const ceiling = ceilingAt(edges, man.root);
  if (!ceiling || ceiling.point[1] < man.root[1] - BUILD.height + SQUEEZE) return false;
  const { body } = ceiling.edge;
  return (
    sim.spec(body).driven === true || (man.carried[1] < 0 && sim.physics.movement(body).inverseMass === 0)
  );
}

/** Whether a see-saw or a spinning platform has tilted until it is too steep to stand on. */
export function isTippedOff(sim: SimContext, { edge }: Support): boolean {
  if (isWalkable(edge) || edge.bottom - edge.top <= HULL.step) return false;
  return Math.abs(sim.physics.movement(edge.body).velocity.spin) > TILTING && isContraption(sim, edge.body);
}

/** The ticks in one round of the body's path or spin, or 0 unless it is a mover that is running. */
function roundOf({ blueprint, state }: SimContext, id: string): number {
  const index = blueprint.movers.findIndex((mover) => mover.id === id);
  if (!state.movers[index]?.on) return 0;
  const { period, spin } = blueprint.movers[index]!;
  return Math.max(period, spin === 0 ? 0 : toTicks(360 / Math.abs(spin)));
}

/** The ticks for which he waits, when he gets no nearer, for a mover that blocks him or that he rides to open the way. */
export function patienceWithMovers(sim: SimContext, { obstacle, footing }: StickmanState): number {
  const rounds = [obstacle, footing].map((met) => (met ? roundOf(sim, sim.spec(met.body).id) : 0));
  return Math.min(LONGEST_WAIT, Math.max(...rounds));
}

/** What wind and water add to his acceleration, in units a second². Null outside them. */
export function zonePull(sim: SimContext, { id, root, velocity }: StickmanState): Vec | null {
  if (sim.blueprint.zones.length === 0) return null;
  const centre = add(root, [0, -BUILD.height / 2]);
  const body = {
    centre,
    points: HULL_POINTS,
    radius: BUILD.height,
    area: BODY_AREA,
    mass: MASS,
    velocity,
    spin: 0,
  };
  const push = pushOfZones(zonesNow(sim), body, gravityOn(sim.blueprint, id));
  return push && times(push.force, 1 / MASS);
}
