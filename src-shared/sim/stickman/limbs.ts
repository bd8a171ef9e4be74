import { boundsOf, boundsOverlap, grow, type Bounds } from '../../math/bounds.ts';
import { clamp } from '../../math/scalar.ts';
import { length, mix, subtract, times, withLength, type Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import { shove } from '../impact/shove.ts';
import { push, scoreBump, strike, touch, withstand, type Bump } from './bump.ts';

import { BUILD, BUMPS, HULL } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { propOf, spotInUse } from './perch.ts';
import { wallAt } from './probes.ts';
import { isContraption } from './riding.ts';
import type { JointName, Joints } from './rig.ts';
import type { Solid } from './surroundings.ts';

/** A disc that stands in for part of a limb, `share` of the way along the bone between two joints. */
interface Proxy {
  from: JointName;
  to: JointName;
  share: number;
  radius: number;
  /** The head and torso, which hold up what leans on him. */
  trunk: boolean;
}

const LIMB_RADIUS = BUILD.limbRadius + 1;

function along(from: JointName, to: JointName, shares: number[], radius = LIMB_RADIUS): Proxy[] {
  return shares.map((share) => ({ from, to, share, radius, trunk: radius > LIMB_RADIUS }));
}

const PROXIES: Proxy[] = [
  ...along('head', 'head', [0], BUILD.head),
  ...along('neck', 'pelvis', [0.2, 0.6, 1], 9),
  ...along('nearElbow', 'nearHand', [0, 0.5, 1]),
  ...along('farElbow', 'farHand', [0, 0.5, 1]),
  ...along('pelvis', 'nearKnee', [0.5, 1]),
  ...along('pelvis', 'farKnee', [0.5, 1]),
  ...along('nearKnee', 'nearFoot', [0.5, 1]),
  ...along('farKnee', 'farFoot', [0.5, 1]),
];

/** Units. A contact lasts until there is this gap, so that a swaying hand does not make it again and again. */
const PARTING_GAP = 6;

/** Units ahead within which a prop that he is shoving along is still one contact. */
const SHOVING_GAP = 60;

/** Units between the places at which a fast body is tried along its last tick's path. */
const PATH_STEP = 10;

/** A body that is lower than a step and slower than this, in units per second, counts as ground and not as a hit. */
const ROLLING_SPEED = 40;

interface Nearest {
  /** Negative inside. */
  gap: number;
  point: Vec;
  /** Into the solid. */
  normal: Vec;
}

function nearestOn({ edges }: Solid, x: number, y: number): Nearest {
  let [least, nearX, nearY, [nearest]] = [Infinity, x, y, edges];
  for (const edge of edges) {
    const across = edge.right - edge.left;
    const down = edge.rightY - edge.leftY;
    const share = clamp(
      ((x - edge.left) * across + (y - edge.leftY) * down) / (across * across + down * down),
      0,
      1,
    );
    const offX = edge.left + across * share - x;
    const offY = edge.leftY + down * share - y;
    if (offX * offX + offY * offY >= least) continue;
    least = offX * offX + offY * offY;
    nearX = x + offX;
    nearY = y + offY;
    nearest = edge;
  }
  const point: Vec = [nearX, nearY];
  const inward = times(nearest!.normal, -1);
  const inside = (nearX - x) * inward[0] + (nearY - y) * inward[1] <= 0;
  const gap = Math.sqrt(least);
  return inside && gap < BUILD.head * 2
    ? { gap: -gap, point, normal: inward }
    : { gap, point, normal: withLength(subtract(point, [x, y]), 1) };
}

/** A fast body may have gone through the disc in its last tick, so its path is tried from the start. */
function firstTouch(solid: Solid, [x, y]: Vec, radius: number, travel: Vec): Nearest | null {
  const { min, max } = solid.bounds;
  const margin = radius + PARTING_GAP;
  const steps = Math.floor(length(travel) / PATH_STEP);
  for (let back = steps; back >= 0; back--) {
    const atX = x + (travel[0] * back) / (steps + 1);
    const atY = y + (travel[1] * back) / (steps + 1);
    if (atX < min[0] - margin || atX > max[0] + margin || atY < min[1] - margin || atY > max[1] + margin)
      continue;
    const nearest = nearestOn(solid, atX, atY);
    nearest.gap -= radius;
    if (nearest.gap <= 0 || back === 0) return nearest;
  }
  return null;
}

/**
 * Whether a limb may push a body. It may not push what he is jumping or climbing onto. A light touch may not push what
 * he is walking into either, since that would move it away before his body bumps it.
 */
function mayPush({ sim, man, edges, goal }: TickContext, body: number, speed: number): boolean {
  if (man.mode === 'air' || body === propOf(sim, spotInUse(man))) return false;
  return !goal || speed > goal.speed || wallAt(edges, man.root, man.facing)?.edge.body !== body;
}

function meetSolid(context: TickContext, solid: Solid, before: Joints): void {
  const { sim, man, touched } = context;
  const { body } = solid;
  const { velocity, awake } = sim.physics.movement(body);
  const travel: Vec = [velocity.x / TICKS_PER_SECOND, velocity.y / TICKS_PER_SECOND];
  const isSlow = length(subtract([velocity.x, velocity.y], man.carried)) < ROLLING_SPEED;
  // The planks of a swaying bridge and a lift that comes level with his feet are ground at any speed.
  const isGround = sim.spec(body).layer !== 'birds' && (isSlow || isContraption(sim, body));
  const stepLine = man.root[1] - HULL.step - HULL.skin;
  if (isGround && solid.bounds.min[1] > stepLine) return;
  let hardest: { bump: Bump; speed: number } | null = null;
  let deepest: Nearest | null = null;
  for (const { from, to, share, radius, trunk } of PROXIES) {
    const centre = mix(man.joints[from], man.joints[to], share);
    const nearest = firstTouch(solid, centre, radius, travel);
    if (!nearest || nearest.gap > PARTING_GAP) continue;
    if (isGround && nearest.point[1] > stepLine) continue;
    if (touched.includes(body)) touch(man, body);
    if (nearest.gap > 0) continue;
    // Tilt a vertical normal, so that nothing balances on his head.
    const normal =
      nearest.normal[1] < -0.98 ? withLength([nearest.normal[0] + 0.3 * man.facing, -1], 1) : nearest.normal;
    const measured = times(subtract(centre, mix(before[from], before[to], share)), TICKS_PER_SECOND);
    const bump = { body, point: nearest.point, normal, velocity: measured };
    const speed = scoreBump(sim, bump)?.speed ?? 0;
    if (!hardest || speed > hardest.speed) hardest = { bump, speed };
    if (trunk && (!deepest || nearest.gap < deepest.gap)) deepest = { ...nearest, normal };
  }
  if (!hardest) return;
  strike(context, hardest.bump);
  if (awake) withstand(context, hardest.bump);
  if (man.mode === 'ragdoll') return;
  if (mayPush(context, body, hardest.speed)) push(context, hardest.bump);
  // Gently push out a body that has sunk into him.
  if (awake && deepest && deepest.gap < -1) {
    const outward = times(deepest.normal, Math.min(60, -deepest.gap * 10));
    const needed = scoreBump(
      sim,
      { body, point: deepest.point, normal: deepest.normal, velocity: outward },
      Infinity,
    );
    if (needed) shove(sim, body, deepest.point, times(deepest.normal, Math.min(BUMPS.push, needed.momentum)));
  }
}

/** Finds what his limbs touch, using each limb's velocity since the pose `before`. */
export function meetWithLimbs(context: TickContext, before: Joints): void {
  const { sim, man, solids, edges, touched } = context;
  let figure: Bounds | undefined;
  for (const solid of solids) {
    if (sim.spec(solid.body).kind === 'terrain' || solid.body === man.footing?.body) continue;
    const { x, y } = sim.physics.movement(solid.body).velocity;
    const margin = BUILD.head + PARTING_GAP + (Math.abs(x) + Math.abs(y)) / TICKS_PER_SECOND;
    figure ??= boundsOf(Object.values(man.joints));
    if (boundsOverlap(solid.bounds, grow(figure, margin))) meetSolid(context, solid, before);
    if (man.mode === 'ragdoll') return;
  }
  if (touched.every((body) => man.touching.includes(body))) return;
  const ahead = wallAt(edges, man.root, man.facing);
  const gap = context.goal ? SHOVING_GAP : HULL.halfWidth + PARTING_GAP;
  if (ahead && ahead.distance < gap && touched.includes(ahead.edge.body)) touch(man, ahead.edge.body);
}
