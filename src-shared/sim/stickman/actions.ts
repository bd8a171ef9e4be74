import { clamp } from '../../math/scalar.ts';
import type { Vec } from '../../math/vec.ts';
import { TRAVELLING_ACTIONS } from '../../model/rules.ts';
import type { ActionKind } from '../../model/scene.ts';
import { toTicks } from '../constants.ts';
import type { ActionFailure } from '../events.ts';
import { leap } from './air.ts';
import { hasRested, placeToRise } from './get-up.ts';
import { HULL, JUMPING, WALKING } from './measures.ts';
import type { Moment } from './moment.ts';
import { leavePerch, pointOf, propOf, standingPlaceFor } from './perch.ts';
import { groundAt } from './probes.ts';
import { goLimp } from './ragdoll.ts';
import type { SpotSpec } from './spec.ts';
import { edgesAmong } from './standing.ts';
import type { Errand } from './state.ts';

export type Progress = 'busy' | 'done' | ActionFailure;

/** Units. Nearer than this he has arrived; and a jump, which he cannot correct, this near. */
const ARRIVED = 1e-6;
const LANDED_NEAR = 24;

/** Units that he must gain for it to count as getting nearer. */
const HEADWAY = 4;

const WIND_UP = { ticks: toTicks(0.12), depth: 20 };

/** Units from a prop at which he stops to jump onto it. */
const RUN_UP = 34;

/** Units that a `sit` or `lean` spot may be above or below his feet. */
const SPOT_RANGE = { above: 150, below: 30 };

/** Whether the action after this one makes use of his speed in that direction. */
function carriesOn({ man }: Moment, x: number): boolean {
  const next = man.queue[1]?.action;
  if (!next || !TRAVELLING_ACTIONS.includes(next.do)) return false;
  return next.x === null || (next.x - x) * man.facing > 0;
}

function goTo(moment: Moment, errand: Errand, x: number, speed: number, mayCarryOn = false): Progress {
  const { arena, man } = moment;
  const toGo = Math.abs(x - man.root[0]);
  const carrying = mayCarryOn && carriesOn(moment, x);
  if (toGo <= ARRIVED) {
    man.root = [x, man.root[1]];
    if (!carrying) man.speed = 0;
    return 'done';
  }
  if (!leavePerch(man)) return 'busy';
  if (errand.nearest === null || toGo < errand.nearest - HEADWAY)
    [errand.nearest, errand.stalled] = [toGo, 0];
  if (++errand.stalled > WALKING.patienceTicks) {
    const { obstacle } = man;
    if (!obstacle) return { reason: 'no_headway' };
    return { reason: obstacle.steep ? 'too_steep' : 'blocked', by: arena.spec(obstacle.body).id };
  }
  moment.goal = { x, speed, carriesOn: carrying };
  return 'busy';
}

function hold(errand: Errand): Progress {
  return errand.ticks++ < errand.action.ticks ? 'busy' : 'done';
}

/** The highest ground at `x` that a jump can reach, or his own level where there is none. */
function landingAt({ man, surroundings }: Moment, x: number): Vec {
  const [, y] = man.root;
  const [highest, lowest] = [y - JUMPING.highestLedge, y + JUMPING.farthest];
  const edges = edgesAmong(surroundings.near({ min: [x, highest], max: [x, lowest] }));
  return [x, groundAt(edges, x, highest, lowest) ?? y];
}

function jumpTo(moment: Moment, errand: Errand, target: Vec | null): Progress {
  const { man } = moment;
  const toGo = target ? target[0] - man.root[0] : 0;
  if (errand.leapt) return Math.abs(toGo) <= LANDED_NEAR ? 'done' : { reason: 'missed' };
  if (Math.abs(toGo) > JUMPING.farthest) return { reason: 'too_far' };
  if (!leavePerch(man)) return 'busy';
  if (toGo !== 0) man.facing = toGo < 0 ? -1 : 1;
  if (Math.abs(man.speed) < WALKING.walkSpeed / 2 && man.crouch < WIND_UP.depth) {
    man.crouch += (2 * WIND_UP.depth) / WIND_UP.ticks;
    return 'busy';
  }
  errand.leapt = true;
  leap(moment, target);
  return 'busy';
}

/** To a `stand` spot: on foot when it is on his level, and otherwise with a jump from beside the prop. */
function mount(moment: Moment, errand: Errand, body: number, [x, y]: Vec): Progress {
  const { man, surroundings } = moment;
  if (Math.abs(man.root[1] - y) <= HULL.step) return goTo(moment, errand, x, WALKING.walkSpeed);
  if (errand.leapt) return { reason: 'missed' };
  const { min, max } = surroundings.solid(body).bounds;
  const edge = man.root[1] > y ? clamp(man.root[0], min[0] - RUN_UP, max[0] + RUN_UP) : x;
  const approach = goTo(
    moment,
    errand,
    clamp(edge, x - JUMPING.farthest / 2, x + JUMPING.farthest / 2),
    WALKING.walkSpeed,
  );
  if (approach !== 'done') return approach;
  const rise = man.root[1] - y;
  errand.nearest = null;
  return rise < 0 || rise > JUMPING.highestLedge
    ? { reason: 'out_of_reach' }
    : jumpTo(moment, errand, [x, y]);
}

function reachSpot(moment: Moment, errand: Errand, body: number, spot: SpotSpec): Progress {
  const { arena, man } = moment;
  const point = pointOf(arena, body, spot);
  if (spot.pose === 'stand') return mount(moment, errand, body, point);
  // He passes in front of what he is going to sit or lean on, and so does not shove it away.
  if (man.footing?.body !== body && !man.passing.includes(body)) man.passing.push(body);
  const walk = goTo(moment, errand, standingPlaceFor(point, spot), WALKING.walkSpeed);
  const rise = man.root[1] - point[1];
  return walk === 'done' && (rise > SPOT_RANGE.above || rise < -SPOT_RANGE.below)
    ? { reason: 'out_of_reach' }
    : walk;
}

function use(moment: Moment, errand: Errand): Progress {
  const { arena, man } = moment;
  const { spot } = errand.action;
  const body = propOf(arena, spot);
  if (!spot || body === null) return { reason: 'no_spot' };
  const { perch } = man;
  if (perch && !perch.leaving && perch.body === body && perch.spot.position.join() === spot.position.join())
    return perch.share < 1 ? 'busy' : hold(errand);
  if (!leavePerch(man)) return 'busy';
  const progress = reachSpot(moment, errand, body, spot);
  if (progress !== 'done') return progress;
  man.speed = 0;
  if (spot.pose !== 'stand') man.facing = spot.facing;
  man.perch = { spot, body, taken: arena.pose(body), share: 0, leaving: false };
  return 'busy';
}

/** He stays down through any waits and words that come before a `get_up`. */
function ragdoll({ arena, man }: Moment): Progress {
  if (man.mode !== 'ragdoll') goLimp(arena, man, 'action');
  const next = man.queue.slice(1).find(({ action }) => action.do !== 'wait' && action.do !== 'say');
  man.staysDown = next?.action.do === 'get_up';
  return 'done';
}

function getUp(moment: Moment): Progress {
  const { man } = moment;
  man.staysDown = false;
  if (man.mode === 'ragdoll')
    return hasRested(moment) && !placeToRise(moment) ? { reason: 'no_room' } : 'busy';
  return man.mode === 'ground' && leavePerch(man) ? 'done' : 'busy';
}

/** One tick of each action. */
export const ACTIONS: Record<ActionKind, (moment: Moment, errand: Errand) => Progress> = {
  walk_to: (moment, errand) => goTo(moment, errand, errand.action.x!, WALKING.walkSpeed, true),
  run_to: (moment, errand) => goTo(moment, errand, errand.action.x!, WALKING.runSpeed, true),
  jump: (moment, errand) =>
    jumpTo(moment, errand, errand.action.x === null ? null : landingAt(moment, errand.action.x)),
  wait: (_moment, errand) => hold(errand),
  say: (_moment, errand) => hold(errand),
  use,
  ragdoll,
  get_up: getUp,
};
