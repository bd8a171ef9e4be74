import { clamp } from '../../math/scalar.ts';
import type { Vec } from '../../math/vec.ts';
import { TRAVELLING_ACTIONS } from '../../model/rules.ts';
import type { ActionKind } from '../../model/scene.ts';
import { TICKS_PER_SECOND, toTicks } from '../constants.ts';
import type { ActionFailure } from '../events.ts';
import { leap } from './air.ts';
import { hasRested, placeToRise } from './get-up.ts';
import { HULL, JUMPING, WALKING } from './measures.ts';
import type { TickContext } from './tick-context.ts';
import { leavePerch, pointOf, propOf, standingPlaceFor } from './perch.ts';
import { groundAt } from './probes.ts';
import { goLimp } from './ragdoll.ts';
import { isContraption, patienceWithMovers } from './riding.ts';
import type { SpotSpec } from './spec.ts';
import { edgesAmong } from './standing.ts';
import type { QueuedAction } from './state.ts';

export type Progress = 'busy' | 'done' | ActionFailure;

/** Arrival tolerances, in units. A jump gets a wider one, since he cannot correct it in the air. */
const ARRIVED = 1e-6;
const LANDED_NEAR = 24;
const NEAR_A_MOVING_SPOT = 12;

/** The units that he must gain on his target for it to count as progress. */
const HEADWAY = 4;

const WIND_UP = { ticks: toTicks(0.12), depth: 20 };

/** Units from a prop at which he stops to jump onto it. */
const RUN_UP = 34;

/** Units that a `sit` or `lean` spot may be above or below his feet. */
const SPOT_RANGE = { above: 150, below: 30 };

/** Whether the next action continues past `x` in the same direction, so that he need not slow down. */
function carriesOn({ man }: TickContext, x: number): boolean {
  const next = man.queue[1]?.action;
  if (!next || !TRAVELLING_ACTIONS.includes(next.do)) return false;
  return next.x === null || (next.x - x) * man.facing > 0;
}

/** Units by which he may miss a goal that moves, or that the ground carries him past. */
function slackFor({ sim, man }: TickContext, { action }: QueuedAction): number {
  const prop = propOf(sim, action.spot);
  const isMoving = prop !== null && (man.carried[0] !== 0 || isContraption(sim, prop));
  return Math.abs(man.carried[0]) / TICKS_PER_SECOND + (isMoving ? NEAR_A_MOVING_SPOT : 0);
}

function goTo(
  context: TickContext,
  queued: QueuedAction,
  x: number,
  speed: number,
  mayCarryOn = false,
): Progress {
  const { sim, man } = context;
  const toGo = Math.abs(x - man.root[0]);
  const carrying = mayCarryOn && carriesOn(context, x);
  if (toGo <= ARRIVED + slackFor(context, queued)) {
    if (toGo <= ARRIVED) man.root = [x, man.root[1]];
    if (!carrying) man.speed = 0;
    return 'done';
  }
  if (!leavePerch(man)) return 'busy';
  const isWaiting = queued.waited < patienceWithMovers(sim, man);
  if (isWaiting) queued.waited++;
  if (isWaiting || queued.nearest === null || toGo < queued.nearest - HEADWAY)
    [queued.nearest, queued.stalled] = [toGo, 0];
  if (++queued.stalled > WALKING.patienceTicks) {
    const { obstacle } = man;
    if (!obstacle) return { reason: 'no_headway' };
    return { reason: obstacle.steep ? 'too_steep' : 'blocked', by: sim.spec(obstacle.body).id };
  }
  context.goal = { x, speed, carriesOn: carrying };
  return 'busy';
}

function hold(queued: QueuedAction): Progress {
  return queued.ticks++ < queued.action.ticks ? 'busy' : 'done';
}

/** The highest ground at `x` that a jump can reach, or his own level where there is none. */
function landingAt({ man, surroundings }: TickContext, x: number): Vec {
  const [, y] = man.root;
  const [highest, lowest] = [y - JUMPING.highestLedge, y + JUMPING.farthest];
  const edges = edgesAmong(surroundings.near({ min: [x, highest], max: [x, lowest] }));
  return [x, groundAt(edges, x, highest, lowest) ?? y];
}

function jumpTo(context: TickContext, queued: QueuedAction, target: Vec | null): Progress {
  const { man } = context;
  const toGo = target ? target[0] - man.root[0] : 0;
  if (queued.leapt)
    return !target || Math.abs(toGo + man.carriedSinceLanding) <= LANDED_NEAR ? 'done' : { reason: 'missed' };
  if (Math.abs(toGo) > JUMPING.farthest) return { reason: 'too_far' };
  if (!leavePerch(man)) return 'busy';
  if (toGo !== 0) man.facing = toGo < 0 ? -1 : 1;
  if (Math.abs(man.speed) < WALKING.walkSpeed / 2 && man.crouch < WIND_UP.depth) {
    man.crouch += (2 * WIND_UP.depth) / WIND_UP.ticks;
    return 'busy';
  }
  queued.leapt = true;
  leap(context, target);
  return 'busy';
}

/** Moves him to a `stand` spot: on foot if it is at his height, and otherwise with a jump from beside the prop. */
function mount(context: TickContext, queued: QueuedAction, body: number, [x, y]: Vec): Progress {
  const { man, surroundings } = context;
  if (Math.abs(man.root[1] - y) <= HULL.step) return goTo(context, queued, x, WALKING.walkSpeed);
  if (queued.leapt) return { reason: 'missed' };
  const { min, max } = surroundings.solid(body).bounds;
  const edge = man.root[1] > y ? clamp(man.root[0], min[0] - RUN_UP, max[0] + RUN_UP) : x;
  const approach = goTo(
    context,
    queued,
    clamp(edge, x - JUMPING.farthest / 2, x + JUMPING.farthest / 2),
    WALKING.walkSpeed,
  );
  if (approach !== 'done') return approach;
  const rise = man.root[1] - y;
  queued.nearest = null;
  return rise < 0 || rise > JUMPING.highestLedge
    ? { reason: 'out_of_reach' }
    : jumpTo(context, queued, [x, y]);
}

function reachSpot(context: TickContext, queued: QueuedAction, body: number, spot: SpotSpec): Progress {
  const { sim, man } = context;
  const point = pointOf(sim, body, spot);
  if (spot.pose === 'stand') return mount(context, queued, body, point);
  // He passes in front of what he is going to sit or lean on, and so does not shove it away.
  if (man.footing?.body !== body && !man.passing.includes(body)) man.passing.push(body);
  const walk = goTo(context, queued, standingPlaceFor(point, spot), WALKING.walkSpeed);
  const rise = man.root[1] - point[1];
  return walk === 'done' && (rise > SPOT_RANGE.above || rise < -SPOT_RANGE.below)
    ? { reason: 'out_of_reach' }
    : walk;
}

function use(context: TickContext, queued: QueuedAction): Progress {
  const { sim, man } = context;
  const { spot } = queued.action;
  const body = propOf(sim, spot);
  if (!spot || body === null) return { reason: 'no_spot' };
  const { perch } = man;
  if (perch && !perch.leaving && perch.body === body && perch.spot.position.join() === spot.position.join())
    return perch.share < 1 ? 'busy' : hold(queued);
  if (!leavePerch(man)) return 'busy';
  const progress = reachSpot(context, queued, body, spot);
  if (progress !== 'done') return progress;
  man.speed = 0;
  if (spot.pose !== 'stand') man.facing = spot.facing;
  man.perch = { spot, body, taken: sim.pose(body), share: 0, leaving: false };
  return 'busy';
}

/** He stays down through any `wait` and `say` actions that come before a `get_up`. */
function ragdoll({ sim, man }: TickContext): Progress {
  if (man.mode !== 'ragdoll') goLimp(sim, man, 'action');
  const next = man.queue.slice(1).find(({ action }) => action.do !== 'wait' && action.do !== 'say');
  man.staysDown = next?.action.do === 'get_up';
  return 'done';
}

function getUp(context: TickContext): Progress {
  const { man } = context;
  man.staysDown = false;
  if (man.mode === 'ragdoll')
    return hasRested(context) && !placeToRise(context) ? { reason: 'no_room' } : 'busy';
  return man.mode === 'ground' && leavePerch(man) ? 'done' : 'busy';
}

/** One tick of each action. */
export const ACTIONS: Record<ActionKind, (context: TickContext, queued: QueuedAction) => Progress> = {
  walk_to: (context, queued) => goTo(context, queued, queued.action.x!, WALKING.walkSpeed, true),
  run_to: (context, queued) => goTo(context, queued, queued.action.x!, WALKING.runSpeed, true),
  jump: (context, queued) =>
    jumpTo(context, queued, queued.action.x === null ? null : landingAt(context, queued.action.x)),
  wait: (_context, queued) => hold(queued),
  say: (_context, queued) => hold(queued),
  use,
  ragdoll,
  get_up: getUp,
};
