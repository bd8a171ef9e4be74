import { round3 } from '../../math/scalar.ts';
import type { Bird } from '../../model/tuning.ts';
import type { SlingSpec } from '../body-spec.ts';
import type { SimContext } from '../context.ts';
import { toSeconds, toTicks } from '../constants.ts';
import type { Outcome } from '../events.ts';
import { allGoalsMet, hasFailed, isMet } from '../goals/progress.ts';
import { anyResponderBusy } from '../response/responders.ts';
import type { Flight, Phase } from '../state.ts';
import { mayWinByOrders } from '../stickman/orders.ts';
import { ABILITIES, land, steer } from './abilities.ts';
import { launchVelocity, type Aim } from './ballistics.ts';
import { isQuiet, startLull } from './lull.ts';
import { throwProjectile } from './projectile.ts';

export const UNUSED_BIRD_POINTS = 10_000;

/** How long each phase waits for the bodies to sleep before it moves on anyway. */
const MAX_FLYING_TICKS = toTicks(10);
const MAX_CLEARING_TICKS = toTicks(4);

/** A body whose support has gone reports itself asleep until the step after. */
const WAKING_TICKS = 2;

/** How long a delivery that comes about between shots must last to win, so that passing through is not enough. */
const DELIVERED_TICKS = toTicks(1);

function enter({ state }: SimContext, phase: Phase): void {
  state.phase = phase;
  state.phaseSince = state.tick;
}

export function birdsLeft({ blueprint, state }: SimContext): Bird[] {
  return blueprint.sling?.birds.slice(state.shots.length) ?? [];
}

export function pigsLeft(sim: SimContext): number {
  let count = 0;
  sim.blueprint.bodies.forEach(({ kind }, body) => {
    if (kind === 'pig' && sim.isAlive(body)) count++;
  });
  return count;
}

/** Whether all that is left to do is to deliver a stickman who may yet walk there. */
function awaitsStickman(sim: SimContext): boolean {
  const isOnHisWay = (owner: number): boolean => {
    const man = sim.stickman(owner);
    return man !== undefined && man.mode !== 'gone' && (man.queue.length > 0 || man.mode === 'air');
  };
  return sim.blueprint.goals.every(
    ({ goal, members }, index) => isMet(sim, index) || (goal === 'deliver' && members.some(isOnHisWay)),
  );
}

/** A level with nothing to achieve can be shot at, but only a rule can win it. */
function outcomeAtRest(sim: SimContext): Outcome | null {
  const { goals } = sim.blueprint;
  if (allGoalsMet(sim)) return 'won';
  if (goals.some((_, goal) => hasFailed(sim, goal))) return 'lost';
  return birdsLeft(sim).length === 0 && !awaitsStickman(sim) && !mayWinByOrders(sim) ? 'lost' : null;
}

/** The event names the goal that can no longer be met, or else the slingshot, which has run out. */
function lose(sim: SimContext, slingId: string): void {
  const { goals } = sim.blueprint;
  const failed = goals.findIndex((_, goal) => hasFailed(sim, goal));
  sim.state.goals.failed = failed >= 0 ? failed : goals.findIndex((_, goal) => !isMet(sim, goal));
  endGame(sim, 'lost', goals[failed]?.id ?? slingId);
}

/** Harm to what is protected loses at once. */
export function loseIfUnprotected(sim: SimContext): void {
  const { blueprint, state } = sim;
  if (state.goals.done.length === 0 || state.outcome !== null) return;
  const failed = blueprint.goals.findIndex(({ goal }, index) => goal === 'protect' && hasFailed(sim, index));
  if (failed < 0) return;
  state.goals.failed = failed;
  endGame(sim, 'lost', blueprint.goals[failed]!.id);
}

export function startGame(sim: SimContext): void {
  if (sim.blueprint.sling) enter(sim, birdsLeft(sim).length > 0 ? 'aiming' : 'clearing');
}

export function launch(sim: SimContext, aim: Aim): boolean {
  const { state, blueprint } = sim;
  const [bird] = birdsLeft(sim);
  if (state.phase !== 'aiming' || !blueprint.sling || !bird) return false;
  const wait = round3(toSeconds(state.tick - state.phaseSince));
  state.shots.push({ angle: aim.angle, power: aim.power, ability_at: null, ...(wait > 0 && { wait }) });

  const flight: Flight = { bird: -1, bodies: [], landed: [], abilityUsed: false, turningTo: null };
  flight.bird = throwProjectile(
    sim,
    flight,
    bird,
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
  return blueprint.sling!.birds[state.shots.length - 1]!;
}

export function canUseAbility(sim: SimContext): boolean {
  const { flight } = sim.state;
  if (!flight || flight.abilityUsed || !sim.isAlive(flight.bird)) return false;
  const ability = ABILITIES[birdInFlight(sim).ability];
  return ability !== null && (ability.afterLanding || !flight.landed.includes(flight.bird));
}

export function useAbility(sim: SimContext): boolean {
  const { flight, shots, tick, phaseSince } = sim.state;
  if (!flight || !canUseAbility(sim)) return false;
  const bird = birdInFlight(sim);
  flight.abilityUsed = true;
  shots.at(-1)!.ability_at = round3(toSeconds(tick - phaseSince));
  sim.emit(sim.spec(flight.bird).id, { type: 'ability' });
  ABILITIES[bird.ability]?.use(sim, flight, bird);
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
  for (const body of landings) if (sim.isAlive(body)) land(sim, flight, body, birdInFlight(sim));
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
  if (outcome === 'won') endGame(sim, outcome, sling.id);
  else if (outcome === 'lost') lose(sim, sling.id);
  else enter(sim, birdsLeft(sim).length > 0 ? 'aiming' : 'free');
}

/** `by` is the slingshot, or the rule or the goal that decided the game. Only the first outcome counts. */
export function endGame(sim: SimContext, outcome: Outcome, by: string): void {
  const { state } = sim;
  if (state.outcome !== null) return;
  state.outcome = outcome;
  state.flight = null;
  if (outcome === 'won') state.score += birdsLeft(sim).length * UNUSED_BIRD_POINTS;
  enter(sim, 'ended');
  sim.emit(by, { type: outcome });
}

/**
 * A delivery can come undone, so it is judged without leaving the phase. Otherwise the wait before the next shot would
 * start again, and a replay would fire that shot too early.
 */
function judgeBetweenShots(sim: SimContext, sling: SlingSpec): void {
  const { state, blueprint } = sim;
  const outcome = outcomeAtRest(sim);
  if (outcome === 'lost') return lose(sim, sling.id);
  if (outcome === null) return;
  if (!blueprint.goals.some(({ goal }) => goal === 'deliver')) enter(sim, 'clearing');
  else if (state.tick - (state.goals.metSince ?? state.tick) >= DELIVERED_TICKS)
    endGame(sim, 'won', sling.id);
}

export function advanceGame(sim: SimContext, landings: number[]): void {
  const { state, blueprint } = sim;
  if (!blueprint.sling || !sim.options.behaviours) return;
  if (state.flight) fly(sim, state.flight, landings);
  else if (state.phase === 'clearing' && hasRested(sim, MAX_CLEARING_TICKS)) decide(sim, blueprint.sling);
  else if (state.phase === 'aiming' || state.phase === 'free') judgeBetweenShots(sim, blueprint.sling);
}
