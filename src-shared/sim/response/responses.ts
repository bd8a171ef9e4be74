import { add, length, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { MAX_SPEED, TICKS_PER_SECOND } from '../constants.ts';
import { atMost, BEARING_GAP, drivenVelocity, type Pusher } from './drive.ts';
import { respondersOf, yieldOf, type Responder } from './responders.ts';
import { isDynamic, isStatic, movedTo, solidOf, solidsNear, undynamicSolids, type Solid } from './solids.ts';
import { travel, type Stop, type Travel } from './travel.ts';

type Move = Pick<Travel, 'jump' | 'shift'>;

/** The working state for one tick of all responses. Each response sees the bodies where earlier ones have put them. */
interface Round {
  sim: SimContext;
  solids: Map<number, Solid>;
  /** The responders that move themselves, as they were at the start of the tick. */
  pushers: Map<number, Omit<Pusher, 'solid'>>;
  /** The dynamic bodies on which each responder pushed in the engine's last step. */
  neighbours: Map<number, Set<number>>;
  moves: Map<number, Move>;
}

const STILL: Vec = [0, 0];

/** A smaller move, in units per tick, is rounding error, and would keep the prop and its load awake. */
const LEAST_MOVE = 0.004;

/** A prop that slows below this, in units per second, is stopped. Damping alone would never reach zero. */
const CREEP = 1;

export function startResponses({ blueprint, state }: SimContext): void {
  state.responses.responders = blueprint.responses.map(() => ({ velocity: STILL, stirredAt: 0 }));
}

function neighboursOf(sim: SimContext, responders: Responder[]): Round['neighbours'] {
  const neighbours = new Map(responders.map(({ body }) => [body, new Set<number>()]));
  for (const touch of sim.physics.touches()) {
    const { a, b } = touch;
    if (!(neighbours.has(a) || neighbours.has(b)) || sim.physics.patches(touch).length === 0) continue;
    neighbours.get(a)?.add(b);
    neighbours.get(b)?.add(a);
  }
  return neighbours;
}

/** False for a body that moves along with the prop, which can neither stop it nor push it. */
function isApart({ body, moves }: Responder, other: number): boolean {
  return !moves.includes(other) || !moves.includes(body);
}

function pushersOf({ sim, solids, pushers, neighbours }: Round, responder: Responder): Pusher[] {
  if (yieldOf(responder) === 0) return [];
  const kinematic = solidsNear(sim, solids.get(responder.body)!, solids.values(), BEARING_GAP);
  const dynamic = [...neighbours.get(responder.body)!].filter((body) => isDynamic(sim, body));
  return [...kinematic, ...dynamic.map((body) => solidOf(sim, body))]
    .filter(({ body }) => !isStatic(sim, body) && isApart(responder, body))
    .map((solid) => ({
      solid,
      ...(pushers.get(solid.body) ?? { velocity: sim.physics.linearVelocity(solid.body), yields: false }),
    }));
}

function displace({ solids, moves }: Round, body: number, { jump, shift }: Move): void {
  const earlier = moves.get(body) ?? { jump: STILL, shift: STILL };
  moves.set(body, { jump: add(earlier.jump, jump), shift: add(earlier.shift, shift) });
  const solid = solids.get(body);
  if (solid) solids.set(body, movedTo(solid, add(solid.position, add(jump, shift))));
}

function respond(round: Round, responder: Responder, wanted: Vec): Stop[] {
  const { sim, solids } = round;
  const { body, spec, state } = responder;
  const solid = solids.get(body)!;
  // A push-out can move the prop by its whole width, so search that much further.
  const reach =
    length(wanted) / TICKS_PER_SECOND + spec.tuning.push_out_epsilon + 2 * sim.physics.movement(body).radius;
  const statics = solidsNear(sim, solid, solids.values(), reach).filter(
    (other) => isStatic(sim, other.body) && isApart(responder, other.body),
  );
  const made = travel(solid, statics, spec, wanted, fieldOn(sim, responder));
  const [before, speed] = [length(state.velocity), length(made.velocity)];
  state.velocity = speed < CREEP && speed <= before ? STILL : made.velocity;
  if (length(add(made.jump, made.shift)) < LEAST_MOVE) return made.stops;
  if (before === 0 && speed > 0) state.stirredAt = sim.state.tick;
  for (const moved of responder.moves) displace(round, moved, made);
  return made.stops;
}

function fieldOn({ blueprint }: SimContext, { spec }: Responder): Vec {
  return blueprint.fields.get(spec.id) ?? STILL;
}

/** Call before the engine's step, which carries the moves out. Returns where props met something static. */
export function moveResponders(sim: SimContext): Stop[] {
  const { physics } = sim;
  if (sim.state.responses.responders.length === 0) return [];
  const responders = respondersOf(sim);
  const selfMoving = responders.filter(({ body, moves }) => moves.includes(body));
  const round: Round = {
    sim,
    solids: undynamicSolids(sim),
    pushers: new Map(
      selfMoving.map((one) => [one.body, { velocity: one.state.velocity, yields: yieldOf(one) > 0 }]),
    ),
    neighbours: neighboursOf(sim, responders),
    moves: new Map(),
  };
  // Compute all pushes before any move, so that two overlapping props push each other equally.
  const wanted = responders.map((one) =>
    drivenVelocity(sim, one, round.solids.get(one.body)!, pushersOf(round, one), fieldOn(sim, one)),
  );
  const stops = responders.flatMap((one, index) => respond(round, one, wanted[index]!));
  physics.haltDriven();
  for (const [body, { jump, shift }] of round.moves) {
    if (sim.body(body).frozen) sim.release(body);
    physics.move(body, jump, atMost(shift, MAX_SPEED / TICKS_PER_SECOND));
  }
  return stops;
}
