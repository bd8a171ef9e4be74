import { round3 } from '../../math/scalar.ts';
import type { BirdKind } from '../../model/scene.ts';
import type { SlingSpec } from '../body-spec.ts';
import type { SimContext } from '../context.ts';
import { toSeconds, toTicks } from '../constants.ts';
import type { Outcome } from '../events.ts';
import { anyResponderBusy } from '../response/responders.ts';
import type { Flight, Phase } from '../state.ts';
import { land, steer } from './abilities.ts';
import { launchVelocity, type Aim } from './ballistics.ts';
import { BIRDS, type Bird } from './birds.ts';
import { isQuiet, startLull } from './lull.ts';
import { throwProjectile } from './projectile.ts';

export const UNUSED_BIRD_POINTS = 10_000;

/** How long each phase waits for the bodies to sleep before it moves on anyway. */
const MAX_FLYING_TICKS = toTicks(10);
const MAX_CLEARING_TICKS = toTicks(4);

/** A body whose support has gone reports itself asleep until the step after. */
const WAKING_TICKS = 2;

function enter({ state }: SimContext, phase: Phase): void {
  state.phase = phase;
  state.phaseSince = state.tick;
}

export function birdsLeft({ blueprint, state }: SimContext): BirdKind[] {
  return blueprint.sling?.birds.slice(state.shots.length) ?? [];
}

export function pigsLeft(sim: SimContext): number {
  let count = 0;
  sim.blueprint.bodies.forEach(({ kind }, body) => {
    if (kind === 'pig' && sim.isAlive(body)) count++;
  });
  return count;
}

/** A level with no pigs can be shot at, but only a rule can win or lose it. */
function outcomeAtRest(sim: SimContext): Outcome | null {
  if (!sim.blueprint.bodies.some(({ kind }) => kind === 'pig')) return null;
  if (pigsLeft(sim) === 0) return 'won';
  return birdsLeft(sim).length === 0 ? 'lost' : null;
}

export function startGame(sim: SimContext): void {
  if (sim.blueprint.sling) enter(sim, birdsLeft(sim).length > 0 ? 'aiming' : 'clearing');
}

export function launch(sim: SimContext, aim: Aim): boolean {
  const { state, blueprint } = sim;
  const [kind] = birdsLeft(sim);
  if (state.phase !== 'aiming' || !blueprint.sling || !kind) return false;
  const wait = round3(toSeconds(state.tick - state.phaseSince));
  state.shots.push({ angle: aim.angle, power: aim.power, ability_at: null, ...(wait > 0 && { wait }) });

  const flight: Flight = { bird: -1, bodies: [], landed: [], abilityUsed: false, turningTo: null };
  flight.bird = throwProjectile(
    sim,
    flight,
    BIRDS[kind],
    blueprint.sling.position,
    launchVelocity(blueprint.sling, aim),
  );
  state.flight = flight;
  enter(sim, 'flying');
  startLull(sim);
  sim.emit(sim.spec(flight.bird).id, { type: 'launched' });
  return true;
}

function birdInFlight({ blueprint, state }: SimContext): Bird {
  return BIRDS[blueprint.sling!.birds[state.shots.length - 1]!];
}

export function canUseAbility(sim: SimContext): boolean {
  const { flight } = sim.state;
  if (!flight || flight.abilityUsed || !sim.isAlive(flight.bird)) return false;
  const { ability } = birdInFlight(sim);
  return ability !== null && (ability.afterLanding || !flight.landed.includes(flight.bird));
}

export function useAbility(sim: SimContext): boolean {
  const { flight, shots, tick, phaseSince } = sim.state;
  if (!flight || !canUseAbility(sim)) return false;
  const bird = birdInFlight(sim);
  flight.abilityUsed = true;
  shots.at(-1)!.ability_at = round3(toSeconds(tick - phaseSince));
  sim.emit(sim.spec(flight.bird).id, { type: 'ability' });
  bird.ability?.use(sim, flight, bird);
  return true;
}

/** The shot's bodies that have just hit something for the first time. Call this before damage removes what they hit. */
export function findLandings({ state: { flight }, physics }: SimContext): number[] {
  const airborne = flight?.bodies.filter((body) => !flight.landed.includes(body)) ?? [];
  if (airborne.length === 0) return airborne;
  const landings = new Set<number>();
  for (const touch of physics.touches()) {
    const body = airborne.find((candidate) => candidate === touch.a || candidate === touch.b);
    if (body !== undefined && physics.patches(touch).length > 0) landings.add(body);
  }
  return [...landings];
}

function hasRested(sim: SimContext, patience: number): boolean {
  const { state } = sim;
  const still = isQuiet(sim, () => outcomeAtRest(sim) === 'lost') && !anyResponderBusy(sim);
  const elapsed = state.tick - state.phaseSince;
  return state.fuses.length === 0 && (elapsed >= patience || (elapsed >= WAKING_TICKS && still));
}

function fly(sim: SimContext, flight: Flight, landings: number[]): void {
  for (const body of landings) if (sim.isAlive(body)) land(sim, flight, body);
  steer(sim, flight);
  if (!hasRested(sim, MAX_FLYING_TICKS)) return;
  for (const body of flight.bodies) if (sim.isAlive(body)) sim.destroy(body, 'spent');
  sim.state.flight = null;
  enter(sim, 'clearing');
}

function decide(sim: SimContext, sling: SlingSpec): void {
  const { state } = sim;
  if (state.shots.length > 0) sim.emit(sling.id, { type: 'shot_resolved' });
  const outcome = outcomeAtRest(sim);
  if (outcome) endGame(sim, outcome, sling.id);
  else enter(sim, birdsLeft(sim).length > 0 ? 'aiming' : 'free');
}

/** `by` is the slingshot, or the rule that decided the game. Only the first outcome counts. */
export function endGame(sim: SimContext, outcome: Outcome, by: string): void {
  const { state } = sim;
  if (state.outcome !== null) return;
  state.outcome = outcome;
  state.flight = null;
  if (outcome === 'won') state.score += birdsLeft(sim).length * UNUSED_BIRD_POINTS;
  enter(sim, 'ended');
  sim.emit(by, { type: outcome });
}

export function advanceGame(sim: SimContext, landings: number[]): void {
  const { state, blueprint } = sim;
  if (!blueprint.sling) return;
  if (state.flight) fly(sim, state.flight, landings);
  else if (state.phase === 'clearing' && hasRested(sim, MAX_CLEARING_TICKS)) decide(sim, blueprint.sling);
  else if (state.phase === 'aiming' && outcomeAtRest(sim) === 'won') enter(sim, 'clearing');
}
