import { segmentsMeet } from '../../math/polygon.ts';
import { dot, subtract, type Vec } from '../../math/vec.ts';
import { boundsOverlap, type Bounds } from '../../math/bounds.ts';
import { isOutsideWorld } from '../../model/geometry.ts';
import type { SimContext } from '../context.ts';
import type { DestroyedBy } from '../events.ts';
import type { Hit } from '../impact/hits.ts';
import { moveInAir, takeOff } from './air.ts';
import { roomBeside, stepFeet } from './gait.ts';
import { hasRested, keepAboveGround, risingPosture, startRising, watchRagdoll } from './get-up.ts';
import { moveOnGround } from './ground.ts';
import { meetWithLimbs } from './limbs.ts';
import { BUILD, BUMPS, FALLING, HULL, JUMPING } from './measures.ts';
import { enter, type TickContext } from './tick-context.ts';
import { ledgeFor, perchedPosture, propOf, spotInUse } from './perch.ts';
import { airPosture, compression, groundPosture } from './posture.ts';
import { intrudes, supportAt } from './probes.ts';
import { abandonQueue, runQueue } from './queue.ts';
import { goLimp, limpPosture, removeRagdoll } from './ragdoll.ts';
import { solveRig, standingPosture, type Posture } from './rig.ts';
import { edgesAmong, plant, standingRoom } from './standing.ts';
import { initialStickman, type QueuedAction, type HandPose, type StickmanState } from './state.ts';
import type { Edge, Surroundings } from './surroundings.ts';

/** How far around the root to look for solids, in units, and how many seconds of travel to add for placing his feet. */
const SIGHT = { across: 100, seconds: 0.25, above: BUILD.height + 60, below: 130 };

/**
 * Units from a prop at which he is clear of it. It exceeds his distance when using one, so that he can leave either
 * way.
 */
const PASSING_MARGIN = 40;

const isLeap = ({ action }: QueuedAction): boolean => action.do === 'jump' || action.do === 'use';

/** The furthest, in units, that he is lifted out of terrain that he was placed inside. */
const DEEPEST_BURIAL = 5000;

function lookAround(
  sim: SimContext,
  surroundings: Surroundings,
  man: StickmanState,
  hits: Hit[],
): TickContext {
  const [x, y] = man.root;
  const mayLeap = man.leapTo !== null || man.queue.slice(0, 2).some(isLeap);
  const across = mayLeap
    ? JUMPING.farthest + HULL.halfWidth
    : SIGHT.across + Math.abs(man.speed) * SIGHT.seconds;
  const [left, top, right, bottom] = [x - across, y - SIGHT.above, x + across, y + SIGHT.below];
  if (man.passing.length > 0) {
    const wanted = spotInUse(man)?.pose === 'stand' ? null : propOf(sim, spotInUse(man));
    const beside: Bounds = { min: [x - PASSING_MARGIN, y - BUILD.height], max: [x + PASSING_MARGIN, y - 2] };
    man.passing = man.passing.filter(
      (body) =>
        sim.isAlive(body) && (body === wanted || boundsOverlap(surroundings.solid(body).bounds, beside)),
    );
  }
  const solids = surroundings
    .near({ min: [left, top], max: [right, bottom] })
    .filter(({ body }) => man.mode === 'ragdoll' || !man.passing.includes(body));
  const edges: Edge[] = [];
  for (const solid of solids) {
    if (sim.spec(solid.body).layer === 'birds') continue;
    for (const edge of solid.edges)
      if (edge.left <= right && edge.right >= left && edge.top <= bottom && edge.bottom >= top)
        edges.push(edge);
  }
  const ledge = ledgeFor(sim, man);
  if (ledge) edges.push(ledge);
  return { sim, surroundings, man, solids, edges, goal: null, touched: man.touching, pushed: [], hits };
}

function pose(man: StickmanState, posture: Posture): void {
  man.posture = posture;
  man.joints = solveRig(posture, man.turn);
}

/** Stands him on what is under his feet, lifts him out of terrain, and lets him walk clear of props he is in. */
function place(sim: SimContext, surroundings: Surroundings, man: StickmanState): void {
  const [x, y] = man.root;
  const column = surroundings.near({
    min: [x - SIGHT.across, y - DEEPEST_BURIAL],
    max: [x + SIGHT.across, y + HULL.step],
  });
  const terrain = column.filter(({ body }) => sim.spec(body).kind === 'terrain');
  if (terrain.some((solid) => intrudes(solid, man.root))) {
    const edges = edgesAmong(terrain);
    let exit = standingRoom(edges, terrain, x, y - DEEPEST_BURIAL, y + BUILD.height);
    for (
      let lower = exit;
      lower && lower.y < y;
      lower = standingRoom(edges, terrain, x, lower.y + 1, y + BUILD.height)
    )
      exit = lower;
    if (exit) man.root = [x, exit.y];
  }
  man.passing = column
    .filter((solid) => !terrain.includes(solid) && intrudes(solid, man.root))
    .map(({ body }) => body);

  const context = lookAround(sim, surroundings, man, []);
  const support = supportAt(context.edges, x, man.root[1] - HULL.step - 1, man.root[1] + 2);
  if (support) {
    plant(context, x, support);
    man.touching = [support.edge.body];
    pose(man, groundPosture(context));
  } else {
    pose(man, standingPosture(man.root, man.facing));
    takeOff(context, [0, 0]);
  }
}

export function startStickmen(sim: SimContext, surroundings: Surroundings): void {
  sim.state.stickmen = sim.blueprint.stickmen.map(initialStickman);
  if (sim.state.stickmen.length > 0) surroundings.refresh();
  for (const man of sim.state.stickmen) place(sim, surroundings, man);
}

export function removeStickman(sim: SimContext, man: StickmanState, by: DestroyedBy): void {
  removeRagdoll(sim, man);
  enter(sim, man, 'gone');
  man.touching = [];
  abandonQueue(sim, man);
  sim.emit(man.id, { type: 'destroyed', by, point: man.posture.pelvis, points: 0 });
}

function handPoseOf(context: TickContext): HandPose | null {
  const { queue, perch, obstacle, handPose, mode, facing } = context.man;
  if (mode === 'air') return handPose === 'push' ? null : handPose;
  if (queue[0]?.action.do === 'say' && queue[0].ticks > 0) return 'talk';
  if (perch && !perch.leaving) return perch.spot.pose;
  return obstacle && roomBeside(context, facing, BUILD.hipHeight + 20) < BUILD.armBone * 2 ? 'push' : null;
}

function ageReflexes(man: StickmanState, tick: number): void {
  const { flinch, landing } = man;
  if (flinch && tick - flinch.since >= BUMPS.flinchTicks) man.flinch = null;
  man.crouch = landing ? compression(tick - landing.since, landing.depth) : Math.max(0, man.crouch - 3);
  if (landing && tick - landing.since >= FALLING.compressTicks + FALLING.recoverTicks) man.landing = null;
}

function postureOf(context: TickContext): Posture {
  const { man } = context;
  if (man.mode === 'rising') return risingPosture(context);
  if (man.mode === 'air') return airPosture(context);
  stepFeet(context);
  return perchedPosture(context, groundPosture(context));
}

function stepRagdoll(context: TickContext): void {
  const { sim, man } = context;
  pose(man, limpPosture(sim, man));
  man.root = man.posture.pelvis;
  watchRagdoll(context);
  runQueue(context);
  if (hasRested(context) && !man.staysDown) startRising(context);
}

/** A prop that lifts him under a ceiling, or that spins under his feet, can leave his hips no room. */
function entersFixedSolid({ sim, edges }: TickContext, from: Vec, to: Vec): boolean {
  return edges.some(
    ({ body, left, leftY, right, rightY, normal }) =>
      dot(subtract(to, from), normal) < 0 &&
      sim.spec(body).motion === 'fixed' &&
      segmentsMeet(
        [
          [left, leftY],
          [right, rightY],
        ],
        [from, to],
      ),
  );
}

function stepUpright(context: TickContext): void {
  const { sim, man } = context;
  const wasInAir = man.mode === 'air';
  ageReflexes(man, sim.state.tick);
  runQueue(context);
  if (man.mode === 'air') moveInAir(context);
  else if (man.mode !== 'ragdoll') moveOnGround(context);
  if (man.mode === 'ragdoll') return;
  man.handPose = wasInAir && man.mode !== 'air' ? null : handPoseOf(context);
  const [before, posture] = [man.joints, postureOf(context)];
  if (man.mode !== 'rising' && !man.perch && entersFixedSolid(context, before.pelvis, posture.pelvis))
    return goLimp(sim, man, 'hit');
  pose(man, posture);
  if (man.mode === 'rising') keepAboveGround(context);
  meetWithLimbs(context, before);
}

/** Moves every stickman by one tick, and returns the hits that they gave and took. */
export function stepStickmen(sim: SimContext, surroundings: Surroundings): Hit[] {
  const hits: Hit[] = [];
  if (sim.state.stickmen.length > 0) surroundings.refresh();
  for (const man of sim.state.stickmen) {
    if (man.mode === 'gone') continue;
    const context = lookAround(sim, surroundings, man, hits);
    man.touching = [];
    if (man.mode === 'ragdoll') stepRagdoll(context);
    else stepUpright(context);
    if (isOutsideWorld(man.posture.pelvis, sim.blueprint.size, BUILD.height))
      removeStickman(sim, man, 'left_world');
  }
  return hits;
}
