import { round3 } from '../../math/scalar.ts';
import type { BirdKind } from '../../model/scene.ts';
import type { Arena } from '../arena.ts';
import type { SlingSpec } from '../blueprint.ts';
import { toSeconds, toTicks } from '../constants.ts';
import type { Outcome } from '../events.ts';
import { anyResponderBusy } from '../response/responders.ts';
import type { Flight, Phase } from '../state.ts';
import { land, steer } from './abilities.ts';
import { launchVelocity, type Aim } from './ballistics.ts';
import { BIRDS, type Bird } from './birds.ts';
import { throwProjectile } from './projectile.ts';

export const UNUSED_BIRD_POINTS = 10_000;

/** How long each phase waits for the bodies to sleep before it moves on anyway. */
const MAX_FLYING_TICKS = toTicks(10);
const MAX_CLEARING_TICKS = toTicks(4);

/** A body whose support has gone reports itself asleep until the step after. */
const WAKING_TICKS = 2;

function enter({ state }: Arena, phase: Phase): void {
  state.phase = phase;
  state.phaseSince = state.tick;
}

export function birdsLeft({ blueprint, state }: Arena): BirdKind[] {
  return blueprint.sling?.birds.slice(state.shots.length) ?? [];
}

export function pigsLeft(arena: Arena): number {
  let count = 0;
  arena.blueprint.bodies.forEach(({ kind }, body) => {
    if (kind === 'pig' && arena.isAlive(body)) count++;
  });
  return count;
}

/** A level with no pigs can be shot at, but only a rule can win or lose it. */
function outcomeAtRest(arena: Arena): Outcome | null {
  if (!arena.blueprint.bodies.some(({ kind }) => kind === 'pig')) return null;
  if (pigsLeft(arena) === 0) return 'won';
  return birdsLeft(arena).length === 0 ? 'lost' : null;
}

export function startGame(arena: Arena): void {
  if (arena.blueprint.sling) enter(arena, birdsLeft(arena).length > 0 ? 'aiming' : 'clearing');
}

export function launch(arena: Arena, aim: Aim): boolean {
  const { state, blueprint } = arena;
  const [kind] = birdsLeft(arena);
  if (state.phase !== 'aiming' || !blueprint.sling || !kind) return false;
  const wait = round3(toSeconds(state.tick - state.phaseSince));
  state.shots.push({ angle: aim.angle, power: aim.power, ability_at: null, ...(wait > 0 && { wait }) });

  const flight: Flight = { bird: -1, bodies: [], landed: [], abilityUsed: false, turningTo: null };
  flight.bird = throwProjectile(
    arena,
    flight,
    BIRDS[kind],
    blueprint.sling.position,
    launchVelocity(blueprint.sling, aim),
  );
  state.flight = flight;
  enter(arena, 'flying');
  arena.emit(arena.spec(flight.bird).id, { type: 'launched' });
  return true;
}

function birdInFlight({ blueprint, state }: Arena): Bird {
  return BIRDS[blueprint.sling!.birds[state.shots.length - 1]!];
}

export function canUseAbility(arena: Arena): boolean {
  const { flight } = arena.state;
  if (!flight || flight.abilityUsed || !arena.isAlive(flight.bird)) return false;
  const { ability } = birdInFlight(arena);
  return ability !== null && (ability.afterLanding || !flight.landed.includes(flight.bird));
}

export function useAbility(arena: Arena): boolean {
  const { flight, shots, tick, phaseSince } = arena.state;
  if (!flight || !canUseAbility(arena)) return false;
  const bird = birdInFlight(arena);
  flight.abilityUsed = true;
  shots.at(-1)!.ability_at = round3(toSeconds(tick - phaseSince));
  arena.emit(arena.spec(flight.bird).id, { type: 'ability' });
  bird.ability?.use(arena, flight, bird);
  return true;
}

/** The shot's bodies that have met something for the first time. Ask before damage removes what they met. */
export function findLandings({ state: { flight }, physics }: Arena): number[] {
  const airborne = flight?.bodies.filter((body) => !flight.landed.includes(body)) ?? [];
  if (airborne.length === 0) return airborne;
  const landings = new Set<number>();
  for (const touch of physics.touches()) {
    const body = airborne.find((candidate) => candidate === touch.a || candidate === touch.b);
    if (body !== undefined && physics.patches(touch).length > 0) landings.add(body);
  }
  return [...landings];
}

function hasRested(arena: Arena, patience: number): boolean {
  const { state, physics } = arena;
  const still = physics.dynamicAsleep && !anyResponderBusy(arena);
  const elapsed = state.tick - state.phaseSince;
  return state.fuses.length === 0 && (elapsed >= patience || (elapsed >= WAKING_TICKS && still));
}

function fly(arena: Arena, flight: Flight, landings: number[]): void {
  for (const body of landings) if (arena.isAlive(body)) land(arena, flight, body);
  steer(arena, flight);
  if (!hasRested(arena, MAX_FLYING_TICKS)) return;
  for (const body of flight.bodies) if (arena.isAlive(body)) arena.destroy(body, 'spent');
  arena.state.flight = null;
  enter(arena, 'clearing');
}

function decide(arena: Arena, sling: SlingSpec): void {
  const { state } = arena;
  if (state.shots.length > 0) arena.emit(sling.id, { type: 'shot_resolved' });
  const outcome = outcomeAtRest(arena);
  if (outcome) endGame(arena, outcome, sling.id);
  else enter(arena, birdsLeft(arena).length > 0 ? 'aiming' : 'free');
}

/** `by` is the slingshot, or the rule that decided it. The first outcome stands. */
export function endGame(arena: Arena, outcome: Outcome, by: string): void {
  const { state } = arena;
  if (state.outcome !== null) return;
  state.outcome = outcome;
  state.flight = null;
  if (outcome === 'won') state.score += birdsLeft(arena).length * UNUSED_BIRD_POINTS;
  enter(arena, 'ended');
  arena.emit(by, { type: outcome });
}

export function advanceGame(arena: Arena, landings: number[]): void {
  const { state, blueprint } = arena;
  if (!blueprint.sling) return;
  if (state.flight) fly(arena, state.flight, landings);
  else if (state.phase === 'clearing' && hasRested(arena, MAX_CLEARING_TICKS)) decide(arena, blueprint.sling);
  else if (state.phase === 'aiming' && outcomeAtRest(arena) === 'won') enter(arena, 'clearing');
}
