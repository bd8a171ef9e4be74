import { outlineArea } from '../../math/outline.ts';
import { add, dot, length, times, type Vec } from '../../math/vec.ts';
import { RESPONSE_DEFAULTS } from '../../model/forces.ts';
import type { Arena } from '../arena.ts';
import { toTicks, UNITS_PER_METRE } from '../constants.ts';
import type { Hit } from '../impact/hits.ts';
import { giveBackVelocity } from '../impact/resolve-hits.ts';
import type { ResponderState } from '../state.ts';
import type { ResponseSpec } from './spec.ts';

/** A kinematic prop with a response that has something to move. */
export interface Responder {
  body: number;
  spec: ResponseSpec;
  state: ResponderState;
  /** The bodies that take its displacement. */
  moves: number[];
}

/** With no friction a prop may glide for ever, so a shot waits only this long after it was set moving. */
const BUSY_TICKS = toTicks(4);

function responderAt(arena: Arena, index: number): Responder | null {
  const state = arena.state.responses.responders[index];
  if (!state) return null;
  const spec = arena.blueprint.responses[index]!;
  const body = arena.partyWithId(spec.id)!;
  const moves = spec.moves
    .flatMap((id) => arena.partyWithId(id) ?? [])
    .filter((moved) => arena.isAlive(moved));
  return arena.isAlive(body) && moves.length > 0 ? { body, spec, state, moves } : null;
}

export function respondersOf(arena: Arena): Responder[] {
  return arena.state.responses.responders.flatMap((_, index) => responderAt(arena, index) ?? []);
}

function responderOf(arena: Arena, party: number): Responder | null {
  if (arena.stickman(party) || arena.spec(party).motion !== 'kinematic') return null;
  const { id } = arena.spec(party);
  return responderAt(
    arena,
    arena.blueprint.responses.findIndex((spec) => spec.id === id),
  );
}

/** kg, as if it were a moving prop. */
export function massOf(arena: Arena, body: number): number {
  const { outline, substance } = arena.spec(body);
  return (outlineArea(outline) * substance.mass) / (UNITS_PER_METRE * UNITS_PER_METRE);
}

/** How much of a blow it takes: all at the default strength or above, and none without `push`. */
export function yieldOf({ spec: { mode, tuning } }: Responder): number {
  return mode === 'push' ? Math.min(1, tuning.push_strength / RESPONSE_DEFAULTS.push_strength) : 0;
}

function stir({ state: { tick } }: Arena, { state }: Responder, change: Vec): void {
  state.velocity = add(state.velocity, change);
  state.stirredAt = tick;
}

/** Adds to the velocity of a kinematic prop with a response, in either mode. False for any other party. */
export function pushResponder(arena: Arena, party: number, velocity: Vec): boolean {
  const responder = responderOf(arena, party);
  if (responder) stir(arena, responder, velocity);
  return responder !== null;
}

/** Gives so many kg·m/s to a body, if it is a prop with the `push` response. */
export function throwResponder(arena: Arena, body: number, momentum: Vec): void {
  const responder = responderOf(arena, body);
  if (!responder || yieldOf(responder) === 0) return;
  stir(arena, responder, times(momentum, (yieldOf(responder) * UNITS_PER_METRE) / massOf(arena, body)));
}

/** Returns the share of the approach that the prop takes on. `away` is from the hitter to it. */
function takeHit(arena: Arena, party: number, away: Vec, { speed, momentum }: Hit): number {
  const responder = responderOf(arena, party);
  if (!responder || momentum === 0 || yieldOf(responder) === 0) return 0;
  const hitterMass = (momentum * UNITS_PER_METRE) / speed;
  const share = (yieldOf(responder) * hitterMass) / (hitterMass + massOf(arena, party));
  // A pile that hits in one tick moves it no faster than the fastest of them would.
  const velocity = arena.physics.linearVelocity(party);
  const gained = responder.moves.includes(party)
    ? dot(responder.state.velocity, away) - dot(velocity, away)
    : 0;
  stir(arena, responder, times(away, Math.max(0, speed - Math.max(0, gained)) * share));
  return responder.moves.includes(party) ? share : 0;
}

/**
 * The engine stops what hits a kinematic prop before the two can overlap. So a `push` prop takes the hit as a
 * moving prop of its mass would, and the hitter gets back what it should not have lost.
 */
export function takeHits(arena: Arena, hits: Hit[], bumps: Hit[]): void {
  if (arena.state.responses.responders.length === 0) return;
  for (const hit of hits) {
    giveBackVelocity(arena, hit.a, takeHit(arena, hit.b, hit.normal, hit));
    giveBackVelocity(arena, hit.b, takeHit(arena, hit.a, times(hit.normal, -1), hit));
  }
  for (const bump of bumps) takeHit(arena, bump.b, bump.normal, bump);
}

/** Whether a shot should wait for a kinematic prop. */
export function anyResponderBusy(arena: Arena): boolean {
  return respondersOf(arena).some(
    ({ state, moves }) =>
      arena.state.tick - state.stirredAt < BUSY_TICKS &&
      (length(state.velocity) > 0 || moves.some((body) => arena.physics.movement(body).awake)),
  );
}
