import { add, dot, length, subtract, times, withLength, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { MAX_SPEED, TICKS_PER_SECOND } from '../constants.ts';
import { massOf, yieldOf, type Responder } from './responders.ts';
import { contactBetween, isDynamic, type Solid } from './solids.ts';
import { keptBy } from './travel.ts';

/** Something not static that may be overlapping a `push` prop. */
export interface Pusher {
  solid: Solid;
  /** Its velocity at the start of the tick. */
  velocity: Vec;
  /** True if it also has the `push` response, and so gives way. */
  yields: boolean;
}

/** An overlap of fewer units than this gives no push. A load that only rests on a prop sinks into it by less. */
const GIVE = { dynamic: 0.8, kinematic: 0.5 };

/** A dynamic body that overlaps by more units than this is jammed. One that is free to move stays farther out. */
const JAMMED = 0.4;

/** Units of gap across which one kinematic prop still holds another up. */
export const BEARING_GAP = 0.25;

export function atMost(vector: Vec, most: number): Vec {
  return length(vector) > most ? withLength(vector, most) : vector;
}

/** The velocity, in units per second, that one overlap adds in this tick. */
function pushFrom(sim: SimContext, responder: Responder, solid: Solid, pusher: Pusher, gravity: Vec): Vec {
  const contact = contactBetween(solid, pusher.solid, BEARING_GAP);
  if (!contact) return [0, 0];
  const { normal, depth } = contact;
  const dynamic = isDynamic(sim, pusher.solid.body);
  const overlaps = depth > (dynamic ? GIVE.dynamic : GIVE.kinematic);
  const spring = overlaps ? (responder.spec.tuning.push_strength * depth) / TICKS_PER_SECOND : 0;
  const weight = Math.max(0, -dot(gravity, normal)) / TICKS_PER_SECOND;
  const closing = Math.max(0, dot(subtract(pusher.velocity, responder.state.velocity), normal));
  if (dynamic) {
    // A body that the engine cannot push out of the way is jammed, and blocks the prop.
    const own = Math.max(0, -dot(responder.state.velocity, normal));
    const held = depth > JAMMED ? Math.min(own, closing) + weight : 0;
    return times(normal, spring + held * yieldOf(responder));
  }

  // The engine does not collide two kinematic props. With the spring alone, a fast one would pass through.
  const otherMass = massOf(sim, pusher.solid.body);
  const share = pusher.yields ? otherMass / (otherMass + massOf(sim, solid.body)) : 1;
  return times(normal, spring + (closing * share + weight) * yieldOf(responder));
}

/** The velocity that a prop tries to move with in this tick, before static bodies stop it. */
export function drivenVelocity(
  sim: SimContext,
  responder: Responder,
  solid: Solid,
  pushers: Pusher[],
  gravity: Vec,
): Vec {
  const { tuning, mode } = responder.spec;
  const falling = add(responder.state.velocity, times(gravity, 1 / TICKS_PER_SECOND));
  if (mode === 'slide') return atMost(falling, MAX_SPEED);
  const pushed = pushers.reduce(
    (sum, pusher) => add(sum, pushFrom(sim, responder, solid, pusher, gravity)),
    falling,
  );
  return atMost(times(pushed, keptBy(tuning.friction)), Math.min(tuning.max_speed, MAX_SPEED));
}
