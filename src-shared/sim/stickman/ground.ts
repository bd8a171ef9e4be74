import { toLocal, toWorld } from '../../math/pose.ts';
import { approach, clamp } from '../../math/scalar.ts';
import { subtract, type Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { gravityOf, takeOff } from './air.ts';
import { flinch, push, strike, touch } from './bump.ts';
import { BUILD, FALLING, HULL, WALKING } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { ceilingAt, groundAt, isWalkable, supportAt, wallAt, type Support } from './probes.ts';
import { goLimp } from './ragdoll.ts';
import {
  giveWay,
  isCrushed,
  isTippedOff,
  keepFeetClear,
  moverAgainst,
  rideAlong,
  zonePull,
} from './riding.ts';
import type { Side } from './rig.ts';
import { isFallingAway, standOn } from './standing.ts';
import { isSamePose, type Edge } from './surroundings.ts';

const STEP = HULL.step + HULL.skin;

/** Units per second. Meeting a wall any faster makes him flinch. */
const JARRING_SPEED = 300;

interface Stop {
  edge: Edge;
  point: Vec;
  steep: boolean;
}

interface Stride {
  x: number;
  support: Support | null;
  stop: Stop | null;
}

/** What stops him from stepping up to a support, if anything: a slope too steep and too high, or a low ceiling. */
function stopsClimb({ man, edges }: TickContext, x: number, { y, point, edge }: Support): Stop | null {
  if (y >= man.root[1]) return null;
  if (!isWalkable(edge) && edge.top < man.footing!.firmY - STEP) return { edge, point, steep: true };
  const ceiling = ceilingAt(edges, [x, y]);
  return ceiling && ceiling.point[1] > y - BUILD.height ? { ...ceiling, steep: false } : null;
}

/** Sweeps the hull sideways along the ground, as far as it will go. */
function sweep(context: TickContext, under: Support | null, shift: number): Stride {
  const { edges } = context;
  const [x, y] = context.man.root;
  if (shift === 0) return { x, support: under, stop: null };

  const side = shift < 0 ? -1 : 1;
  const wall = wallAt(edges, [x, y], side);
  const room = wall ? Math.max(0, wall.distance - HULL.halfWidth - HULL.skin) : Infinity;
  const reached = x + side * Math.min(room, Math.abs(shift));
  const support = supportAt(edges, reached, y - STEP, y + STEP);
  const climb = support && stopsClimb(context, reached, support);
  if (climb) return { x, support: under, stop: climb };
  const steep = wall !== null && wall.edge.normal[1] < -0.2;
  return { x: reached, support, stop: wall && room < Math.abs(shift) ? { ...wall, steep } : null };
}

/** How far the prop that he stands on has taken him since the last tick. His feet go with it. */
function carriedBy(context: TickContext): Vec {
  const { sim, surroundings, man } = context;
  man.carried = [0, 0];
  const { body, pose: before } = man.footing!;
  if (!sim.isAlive(body)) return [0, 0];
  const { pose } = surroundings.solid(body);
  if (isSamePose(before, pose)) return [0, 0];
  const carry = (point: Vec): Vec => toWorld(pose, toLocal(before, point));
  for (const foot of man.feet) {
    if (foot.swing) foot.swing.from = carry(foot.swing.from);
    foot.at = carry(foot.at);
  }
  rideAlong(context, carry, before, pose);
  return subtract(carry(man.root), man.root);
}

/** Units of x that he wants to cover in this tick. */
function stepTowardsGoal({ man, goal }: TickContext, flatness: number): number {
  const toGo = goal ? goal.x - man.root[0] - man.carried[0] / TICKS_PER_SECOND : 0;
  // Ground that takes him away from his goal must be outwalked to the last step.
  const against = Math.max(0, -Math.sign(toGo) * man.carried[0]);
  const braking = goal?.carriesOn
    ? Infinity
    : Math.sqrt((2 * WALKING.acceleration * Math.abs(toGo)) / flatness);
  const wanted = goal ? Math.sign(toGo) * Math.min(goal.speed, braking + against) : 0;
  // He stops and turns more sharply than he sets off.
  const change =
    (WALKING.acceleration / TICKS_PER_SECOND) * (wanted * man.speed > 0 || man.speed === 0 ? 1 : 2.5);
  man.speed = approach(man.speed, wanted, change);
  if (toGo !== 0) man.facing = toGo < 0 ? -1 : 1;
  const step = (man.speed * flatness) / TICKS_PER_SECOND;
  return toGo * step > 0 && Math.abs(step) > Math.abs(toGo) ? toGo : step;
}

/** A blocked sweep is a hit at the speed that he asked for, though he may not move at all. */
function press(context: TickContext, { edge, point, steep }: Stop, side: Side): void {
  const { sim, man, goal } = context;
  man.obstacle = { body: edge.body, steep };
  if (Math.abs(man.speed) > JARRING_SPEED) flinch(sim, man, -side);
  // Push at the height of the prop's centre, so that a crate slides and only a tall prop tips.
  const height = clamp(sim.physics.centre(edge.body)[1], edge.top, edge.bottom);
  const asked = Math.max(goal?.speed ?? 0, Math.abs(man.speed));
  const bump = {
    body: edge.body,
    point: [point[0], height] as Vec,
    normal: [side, 0] as Vec,
    velocity: [side * asked + man.carried[0], 0] as Vec,
  };
  strike(context, bump);
  push(context, bump);
}

/** True at the edge of a drop that he intends to go over. A gap or a bevel that he can step across does not count. */
function isLeavingLedge({ man, edges, goal }: TickContext, x: number, { y, point, edge }: Support): boolean {
  const side = Math.sign(x - man.root[0]);
  const overLip = (x - point[0]) * side > 0 || (!isWalkable(edge) && edge.normal[0] * side > 0);
  if (!goal || !overLip || y < man.root[1] || (goal.x - point[0]) * side <= HULL.halfWidth) return false;
  const { firmY } = man.footing!;
  return [0, STEP / 2, STEP].every(
    (ahead) => groundAt(edges, x + side * ahead, firmY - STEP, firmY + STEP, isWalkable) === null,
  );
}

function losesFooting({ sim, man }: TickContext, support: Support): boolean {
  const isBlownUp = (zonePull(sim, man)?.[1] ?? 0) < -gravityOf(sim, man);
  return isFallingAway(sim, support) || isTippedOff(sim, support) || isBlownUp;
}

export function moveOnGround(context: TickContext): void {
  const { sim, man, edges } = context;
  const before = man.root;
  const under = supportAt(edges, before[0], before[1] - STEP, before[1] + STEP);
  const flatness = under && isWalkable(under.edge) ? -under.edge.normal[1] : 1;
  const [carried, lowered] = carriedBy(context);
  const step = stepTowardsGoal(context, flatness);
  const mover = moverAgainst(context, before[0] + carried);
  const { x, support, stop } = sweep(context, under, carried + giveWay(mover, step));
  const obstacle = mover && mover.side * step > 0 ? { ...mover, steep: false } : stop;

  man.obstacle = null;
  if (obstacle && step !== 0) {
    press(context, obstacle, step < 0 ? -1 : 1);
    man.speed = clamp(
      (x - before[0] - carried) * TICKS_PER_SECOND,
      Math.min(0, man.speed),
      Math.max(0, man.speed),
    );
  }
  const speed = (x - before[0]) * TICKS_PER_SECOND;
  if (!support || losesFooting(context, support) || (step !== 0 && isLeavingLedge(context, x, support))) {
    man.root = [x, Math.min(before[1], support?.y ?? Infinity)];
    const pushOff =
      support && step !== 0 ? Math.sign(step) * Math.max(Math.abs(speed), FALLING.ledgeSpeed) : speed;
    return takeOff(context, [pushOff, 0]);
  }
  standOn(context, x, support);
  touch(man, support.edge.body);

  man.velocity = [speed, 0];
  // The pelvis eases after a step up or down, but follows a slope or a moving platform at once.
  const slope = isWalkable(support.edge) ? support.edge.normal[0] / -support.edge.normal[1] : 0;
  man.hipHeight += support.y - before[1] - lowered - (x - before[0] - carried) * slope;
  if (mover) keepFeetClear(man, mover);
  if (isCrushed(context)) goLimp(sim, man, 'hit');
}
