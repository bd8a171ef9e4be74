import { outlineArea } from '../../math/outline.ts';
import { add, dot, length, times, type Vec } from '../../math/vec.ts';
import { RESPONSE_DEFAULTS } from '../../model/forces.ts';
import type { ContactOwner } from '../contact-owners.ts';
import type { SimContext } from '../context.ts';
import { toTicks, UNITS_PER_METRE } from '../constants.ts';
import type { Hit } from '../impact/hits.ts';
import { giveBackVelocity } from '../impact/resolve-hits.ts';
import type { ResponderState } from '../state.ts';
import type { ResponseSpec } from './spec.ts';

/** A kinematic prop whose response has at least one body to move. */
export interface Responder {
  body: number;
  spec: ResponseSpec;
  state: ResponderState;
  /** The bodies that take its displacement. */
  moves: number[];
}

/** With no friction a prop may glide for ever, so a shot waits only this long after it was set moving. */
const BUSY_TICKS = toTicks(4);

function responderAt(sim: SimContext, index: number): Responder | null {
  const state = sim.state.responses.responders[index];
  if (!state) return null;
  const spec = sim.blueprint.responses[index]!;
  const body = sim.ownerWithId(spec.id)!;
  const moves = spec.moves.flatMap((id) => sim.ownerWithId(id) ?? []).filter((moved) => sim.isAlive(moved));
  return sim.isAlive(body) && moves.length > 0 ? { body, spec, state, moves } : null;
}

export function respondersOf(sim: SimContext): Responder[] {
  return sim.state.responses.responders.flatMap((_, index) => responderAt(sim, index) ?? []);
}

function responderOf(sim: SimContext, owner: ContactOwner): Responder | null {
  if (sim.stickman(owner) || sim.spec(owner).motion !== 'kinematic') return null;
  const { id } = sim.spec(owner);
  return responderAt(
    sim,
    sim.blueprint.responses.findIndex((spec) => spec.id === id),
  );
}

/** kg, as if it were a moving prop. */
export function massOf(sim: SimContext, body: number): number {
  const { outline, substance } = sim.spec(body);
  return (outlineArea(outline) * substance.mass) / (UNITS_PER_METRE * UNITS_PER_METRE);
}

/** The fraction of a hit that it takes: 1 at the default strength or above, and 0 without the `push` response. */
export function yieldOf({ spec: { mode, tuning } }: Responder): number {
  return mode === 'push' ? Math.min(1, tuning.push_strength / RESPONSE_DEFAULTS.push_strength) : 0;
}

function stir({ state: { tick } }: SimContext, { state }: Responder, change: Vec): void {
  state.velocity = add(state.velocity, change);
  state.stirredAt = tick;
}

/** Adds to the velocity of a kinematic prop with a response, in either mode. False for any other owner. */
export function pushResponder(sim: SimContext, owner: ContactOwner, velocity: Vec): boolean {
  const responder = responderOf(sim, owner);
  if (responder) stir(sim, responder, velocity);
  return responder !== null;
}

/** Applies an impulse, in kg·m/s, to a body if it is a prop with the `push` response. */
export function throwResponder(sim: SimContext, body: number, momentum: Vec): void {
  const responder = responderOf(sim, body);
  if (!responder || yieldOf(responder) === 0) return;
  stir(sim, responder, times(momentum, (yieldOf(responder) * UNITS_PER_METRE) / massOf(sim, body)));
}

/** Returns the fraction of the approach speed that the prop takes on. `away` points from the hitter to the prop. */
function takeHit(sim: SimContext, owner: ContactOwner, away: Vec, { speed, momentum }: Hit): number {
  const responder = responderOf(sim, owner);
  if (!responder || momentum === 0 || yieldOf(responder) === 0) return 0;
  const hitterMass = (momentum * UNITS_PER_METRE) / speed;
  const share = (yieldOf(responder) * hitterMass) / (hitterMass + massOf(sim, owner));
  // Several hits in one tick move the prop no faster than the fastest of them would alone.
  const velocity = sim.physics.linearVelocity(owner);
  const gained = responder.moves.includes(owner)
    ? dot(responder.state.velocity, away) - dot(velocity, away)
    : 0;
  stir(sim, responder, times(away, Math.max(0, speed - Math.max(0, gained)) * share));
  return responder.moves.includes(owner) ? share : 0;
}

/**
 * The engine stops what hits a kinematic prop before the two can overlap. So a `push` prop takes the hit as a
 * moving prop of its mass would, and the hitter gets back what it should not have lost.
 */
export function takeHits(sim: SimContext, hits: Hit[], bumps: Hit[]): void {
  if (sim.state.responses.responders.length === 0) return;
  for (const hit of hits) {
    giveBackVelocity(sim, hit.a, takeHit(sim, hit.b, hit.normal, hit));
    giveBackVelocity(sim, hit.b, takeHit(sim, hit.a, times(hit.normal, -1), hit));
  }
  for (const bump of bumps) takeHit(sim, bump.b, bump.normal, bump);
}

/** Whether a kinematic prop is still moving, so that the shot should not end yet. */
export function anyResponderBusy(sim: SimContext): boolean {
  return respondersOf(sim).some(
    ({ state, moves }) =>
      sim.state.tick - state.stirredAt < BUSY_TICKS &&
      (length(state.velocity) > 0 || moves.some((body) => sim.physics.movement(body).awake)),
  );
}
