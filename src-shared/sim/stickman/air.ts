import { clamp, lerp, shareBetween } from '../../math/scalar.ts';
import { dot, subtract, times, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { gravityOn } from '../blueprint.ts';
import { TICKS_PER_SECOND, UNITS_PER_METRE } from '../constants.ts';
import { shove } from '../impact/shove.ts';
import { flinch, push, strike } from './bump.ts';
import { BUILD, FALLING, HULL, JUMPING } from './measures.ts';
import { enter, type TickContext } from './tick-context.ts';
import { ceilingAt, groundAt, isWalkable, supportAt, wallAt, type Support } from './probes.ts';
import { goLimp } from './ragdoll.ts';
import { giveWay, groundVelocity, moverAgainst, zonePull } from './riding.ts';
import type { Side } from './rig.ts';
import { isFallingAway, plant } from './standing.ts';
import type { Edge } from './surroundings.ts';

/** Units that the pelvis sinks in the softest landing that is cushioned, and in the hardest. */
const COMPRESSION = { least: 16, most: 46 };

/** The most that a landing gives a moving prop: enough to tip a see-saw, too little to crack a plank. */
const STAMP = { momentum: 1, speed: 120 };

/** Units per second. */
const LEAST_SLIDE = 60;

export function gravityOf({ blueprint }: SimContext, { id }: TickContext['man']): number {
  return Math.max(FALLING.leastGravity, gravityOn(blueprint, id)[1]);
}

export function takeOff({ sim, man }: TickContext, velocity: Vec): void {
  enter(sim, man, 'air');
  man.velocity = velocity;
  man.hipHeight = man.root[1] - man.posture.pelvis[1];
  man.crouch = 0;
  man.footing = man.landing = man.perch = man.obstacle = null;
  sim.emit(man.id, { type: 'airborne' });
}

/** Jumps towards a point, high enough to clear what lies between. With no target, he keeps his current speed. */
export function leap(context: TickContext, target: Vec | null): void {
  const { sim, man, edges } = context;
  const [x, y] = man.root;
  let rise = target ? y - target[1] : 0;
  for (let eighths = 1; target && eighths < 8; eighths++) {
    const top = groundAt(edges, lerp(x, target[0], eighths / 8), y - JUMPING.highestLedge, y);
    rise = Math.max(rise, y - (top ?? y));
  }
  const height = Math.max(JUMPING.height, rise + JUMPING.clearance);
  // A target is a place in the world, so only a jump with none keeps pace with moving ground.
  if (target) man.carried = [0, man.carried[1]];
  const upwards = Math.sqrt(2 * gravityOf(sim, man) * height) + Math.max(0, -man.carried[1]);
  takeOff(context, [target ? 0 : man.speed + man.carried[0], -upwards]);
  man.leapTo = target;
}

/** Once he is clear of any wall, sets the horizontal speed that, allowing for drag, lands him on the target. */
function pushOff({ sim, man, edges }: TickContext, [targetX, targetY]: Vec): void {
  const toGo = targetX - man.root[0];
  const wall = wallAt(edges, man.root, toGo < 0 ? -1 : 1, 0, (edge) => !isWalkable(edge));
  if (wall && wall.distance < Math.abs(toGo) + HULL.halfWidth && man.velocity[1] < 0) return;
  let [y, fall, kept, secondsAtFullSpeed] = [man.root[1], man.velocity[1], 1, 0];
  while (fall < 0 || y < targetY) {
    fall += gravityOf(sim, man) / TICKS_PER_SECOND;
    y += fall / TICKS_PER_SECOND;
    kept *= FALLING.dragPerTick;
    secondsAtFullSpeed += kept / TICKS_PER_SECOND;
  }
  man.velocity = [toGo / Math.max(secondsAtFullSpeed, 0.2), man.velocity[1]];
  man.leapTo = null;
}

/** Stops his horizontal motion at a wall, and scores the hit on the wall. */
function meetWall(context: TickContext, edge: Edge, point: Vec, side: Side): void {
  const { sim, man } = context;
  const bump = { body: edge.body, point, normal: [side, 0] as Vec, velocity: man.velocity };
  if ((strike(context, bump)?.speed ?? 0) > FALLING.ledgeSpeed) flinch(sim, man, -side);
  push(context, bump);
  man.velocity = [0, man.velocity[1]];
  man.carried = [0, 0];
}

/** Returns false when a wall stopped him. */
function drift(context: TickContext): boolean {
  const { man, edges } = context;
  const [x, y] = man.root;
  const shift = giveWay(moverAgainst(context, x), man.velocity[0] / TICKS_PER_SECOND);
  if (shift === 0) return true;
  const side = shift < 0 ? -1 : 1;
  const wall = wallAt(edges, man.root, side);
  const room = wall ? Math.max(0, wall.distance - HULL.halfWidth - HULL.skin) : Infinity;
  const reached = x + side * Math.min(room, Math.abs(shift));
  // He steps up onto anything lower than a step, unless it is the foot of a cliff or there is no headroom.
  const kerb = supportAt(edges, reached, y - HULL.step - HULL.skin, y - 0.001);
  const roof = kerb && ceilingAt(edges, [reached, kerb.y]);
  if (kerb && (!isWalkable(kerb.edge) || (roof && roof.point[1] > kerb.y - BUILD.height))) {
    meetWall(context, kerb.edge, kerb.point, side);
    return false;
  }
  man.root = [reached, kerb?.y ?? y];
  if (!wall || room >= Math.abs(shift) || isWalkable(wall.edge)) return true;
  meetWall(context, wall.edge, wall.point, side);
  return false;
}

function rise(context: TickContext): void {
  const { man, edges } = context;
  const [x, y] = man.root;
  const wanted = y + man.velocity[1] / TICKS_PER_SECOND;
  const ceiling = ceilingAt(edges, man.root);
  const highest = ceiling ? Math.min(y, ceiling.point[1] + BUILD.height + HULL.skin) : -Infinity;
  man.root = [x, Math.max(wanted, highest)];
  if (!ceiling || wanted >= highest) return;
  const bump = {
    body: ceiling.edge.body,
    point: ceiling.point,
    normal: [0, -1] as Vec,
    velocity: man.velocity,
  };
  strike(context, bump);
  push(context, bump);
  man.velocity = [man.velocity[0], 0];
}

function land(context: TickContext, support: Support): void {
  const { sim, man } = context;
  const { body } = support.edge;
  const [across, speed] = subtract(man.velocity, groundVelocity(sim, support));
  const score = strike(context, { body, point: support.point, normal: [0, 1], velocity: man.velocity });
  sim.emit(man.id, { type: 'landed', speed, point: support.point });
  if (speed >= FALLING.ragdollSpeed) {
    // Start from last tick's position, so that the engine sees the ragdoll hit the ground.
    return goLimp(sim, man, 'fall');
  }
  const { inverseMass } = sim.physics.movement(body);
  if (score && inverseMass > 0) {
    const stamp = Math.min(score.momentum, STAMP.momentum, STAMP.speed / UNITS_PER_METRE / inverseMass);
    shove(sim, body, support.point, [0, stamp]);
  }
  plant(context, man.root[0], support);
  if (speed < FALLING.cushionSpeed) {
    man.speed = across;
    return;
  }
  const hardness = shareBetween(speed, FALLING.cushionSpeed, FALLING.ragdollSpeed);
  man.landing = { since: sim.state.tick, depth: lerp(COMPRESSION.least, COMPRESSION.most, hardness) };
}

/**
 * The direction in which he slips off a support, if he does: down a steep face, or off a corner that he mostly missed.
 */
function slipOf({ man }: TickContext, { edge, point }: Support): Vec | null {
  const overhang = man.root[0] - point[0];
  if (!isWalkable(edge)) return times([-edge.normal[1], edge.normal[0]], Math.sign(edge.normal[0]));
  const missed = Math.abs(overhang) > HULL.halfWidth / 2 && overhang * man.facing > 0;
  return missed ? [Math.sign(overhang) * 0.55, 0.83] : null;
}

function fall(context: TickContext, drifted: boolean): void {
  const { sim, man, edges } = context;
  const [x, y] = man.root;
  const wanted = y + man.velocity[1] / TICKS_PER_SECOND;
  const support = supportAt(edges, x, y - HULL.step, wanted);
  man.root = [x, support?.y ?? wanted];
  if (!support) return;
  if (isFallingAway(sim, support)) {
    man.velocity = [
      man.velocity[0],
      Math.min(man.velocity[1], sim.physics.movement(support.edge.body).velocity.y),
    ];
    return;
  }
  const slip = slipOf(context, support);
  const side = slip && slip[0] < 0 ? -1 : 1;
  // If he is wedged between two steep faces, or between one and a wall, he stands.
  if (!slip || man.slide === -side || (man.slide === side && !drifted)) return land(context, support);
  strike(context, {
    body: support.edge.body,
    point: support.point,
    normal: [-slip[1] * side, slip[0] * side],
    velocity: man.velocity,
  });
  man.slide = side;
  const along = times(slip, Math.max(0, dot(man.velocity, slip)));
  man.velocity = [side * Math.max(LEAST_SLIDE, Math.abs(along[0])), along[1]];
}

/** Whether ground that rises faster than he does has reached his feet. */
function isOvertaken({ sim, man, edges }: TickContext): boolean {
  const [x, y] = man.root;
  return groundVelocity(sim, supportAt(edges, x, y - HULL.step, y))[1] < man.velocity[1];
}

export function moveInAir(context: TickContext): void {
  const { sim, man } = context;
  if (man.leapTo) pushOff(context, man.leapTo);
  const [across, down] = man.velocity;
  const pull = zonePull(sim, man) ?? [0, 0];
  // Only his own speed decays, so that he comes down on the part of a moving platform that he jumped from.
  const [carried] = man.carried;
  man.velocity = [
    carried + (across - carried) * FALLING.dragPerTick + pull[0] / TICKS_PER_SECOND,
    clamp(down + (gravityOf(sim, man) + pull[1]) / TICKS_PER_SECOND, -FALLING.topSpeed, FALLING.topSpeed),
  ];
  const drifted = drift(context);
  if (man.velocity[1] < 0 && !isOvertaken(context)) rise(context);
  else fall(context, drifted);
}
