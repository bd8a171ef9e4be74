import { toRadians, wrapDegrees } from '../../math/angle.ts';
import { hasContraptions } from '../blueprint.ts';
import { toTicks } from '../constants.ts';
import type { SimContext } from '../context.ts';
import type { RunEvent } from '../events.ts';
import { groupsOf } from '../joints/groups.ts';
import { attachedTo, isJointed } from '../joints/intact.ts';
import { layoutOf } from '../joints/layout.ts';
import { motorSpeed } from '../joints/motors.ts';
import { arrivalOf } from '../movers/spec.ts';
import type { Switch } from '../switch.ts';
import { isNearZone, zonesNow } from '../zones/zones.ts';

/** How long nothing new must have happened. A pendulum of ten metres takes this long to swing back to its middle. */
const QUIET_TICKS = toTicks(1.5);

/** How long to wait after the spent birds have gone, for what they propped up to start falling. */
const AFTER_CLEARING_TICKS = toTicks(0.4);

const LOOK_EVERY_TICKS = 6;

/** Units by which a body must get beyond where it has already been during the shot. */
const NEW_GROUND = 4;

/** Units per second. A loose body that is any faster is still on its way, even over old ground. */
const LOOSE_SPEED = 30;

const NEWS: RunEvent['type'][] = ['launched', 'ability', 'damaged', 'destroyed', 'released', 'joint_broken'];

export function startLull({ state }: SimContext): void {
  state.lull = { launchedAt: state.tick, lastNews: state.tick, visited: {} };
}

function isSteady({ state }: SimContext, { changedAt }: Switch): boolean {
  return changedAt <= state.lull.launchedAt;
}

/** The running movers that the shot has set off or turned round, or else those that it has not. */
function runningMovers(sim: SimContext, steady: boolean): number[] {
  return sim.blueprint.movers.flatMap(({ id }, index) => {
    const body = sim.ownerWithId(id)!;
    const runs = sim.isAlive(body) && sim.physics.movement(body).awake;
    return runs && isSteady(sim, sim.state.movers[index]!) === steady ? [body] : [];
  });
}

/** Whether a mover that the shot has set off has yet to reach the end of its path. It may be pausing at a stop. */
function isMoverOnItsWay(sim: SimContext): boolean {
  const { blueprint, state } = sim;
  return blueprint.movers.some((spec, index) => {
    const mover = state.movers[index]!;
    if (!mover.on || isSteady(sim, mover) || !sim.isAlive(sim.ownerWithId(spec.id)!)) return false;
    if (spec.repeats) return state.tick - mover.changedAt < arrivalOf(spec);
    return mover.sign > 0 ? mover.clock < arrivalOf(spec) : mover.clock > 0;
  });
}

/** These bodies, and the dynamic ones that lean on them or hang from them, however indirectly. */
function withRiders(sim: SimContext, bodies: number[]): Set<number> {
  const carriers = new Set(bodies);
  const counts = (body: number | null): boolean =>
    body !== null && sim.isAlive(body) && (carriers.has(body) || sim.physics.movement(body).dynamic);
  const pairs = [
    ...[...sim.physics.touches()].map(({ a, b }) => [a, b] as const),
    ...layoutOf(sim.blueprint).ends.filter((_, joint) => !sim.state.joints[joint]!.broken),
  ].filter((pair): pair is [number, number] => pair!.every(counts));
  return new Set([
    ...bodies,
    ...groupsOf(pairs)
      .filter((group) => group.some((body) => carriers.has(body)))
      .flat(),
  ]);
}

/**
 * What would be moving whatever the shot had done: a windmill, a lift and what rides on them. When the level is about to
 * be lost, only what goes nowhere is passed over, since a cart or a conveyor may yet win it.
 */
function excused(sim: SimContext, isLastChance: boolean): Set<number> {
  const { motors, ends } = layoutOf(sim.blueprint);
  const driven = new Set<number>();
  for (const joint of motors) {
    if (motorSpeed(sim, joint) === 0 || !isSteady(sim, sim.state.joints[joint]!.motor)) continue;
    const turned = ends[joint]!.find((end) => end !== null && sim.physics.movement(end).dynamic);
    if (turned === undefined || driven.has(turned!)) continue;
    const { bodies, tethered } = attachedTo(sim, turned!);
    if (tethered || !isLastChance) for (const body of bodies) driven.add(body);
  }
  const all = [...driven, ...runningMovers(sim, true)];
  return isLastChance || all.length === 0 ? new Set(all) : withRiders(sim, all);
}

/** Notes where a body is, and returns whether that is somewhere new. A wheel's turning is no news, but a lever's is. */
function isOnNewGround(sim: SimContext, body: number): boolean {
  const { position, rotation } = sim.pose(body);
  const { visited } = sim.state.lull;
  const { outline, rotation: placed } = sim.spec(body);
  const reach = outline.type === 'circle' ? 0 : sim.physics.movement(body).radius;
  const place = [position[0], position[1], toRadians(wrapDegrees(rotation - placed)) * reach];
  const known = (visited[body] ??= { least: [...place], most: [...place] });
  const isNew = place.some(
    (value, axis) => value < known.least[axis]! - NEW_GROUND || value > known.most[axis]! + NEW_GROUND,
  );
  // A small step is left out, so that small steps add up and a slow creep is noticed.
  if (!isNew) return false;
  place.forEach((value, axis) => {
    known.least[axis] = Math.min(known.least[axis]!, value);
    known.most[axis] = Math.max(known.most[axis]!, value);
  });
  return true;
}

function anythingNew(sim: SimContext, isLastChance: boolean): boolean {
  const { physics } = sim;
  const passedOver = excused(sim, isLastChance);
  const watched = [...physics.awakeBodies(), ...runningMovers(sim, false)].filter(
    (body) => !passedOver.has(body),
  );
  if (watched.filter((body) => isOnNewGround(sim, body)).length > 0) return true;
  const fast = watched.filter((body) => {
    const { x, y } = physics.movement(body).velocity;
    return x * x + y * y > LOOSE_SPEED * LOOSE_SPEED;
  });
  if (fast.length === 0) return false;
  const zones = zonesNow(sim).filter(({ on }) => on);
  const isHeld = (body: number): boolean =>
    !physics.movement(body).dynamic ||
    isJointed(sim, body) ||
    zones.some((zone) => isNearZone(sim, body, zone));
  if (fast.every(isHeld)) return false;
  const held = withRiders(sim, [...passedOver, ...watched.filter(isHeld)]);
  return fast.some((body) => !held.has(body));
}

/**
 * Whether a shot's bodies are done. Among contraptions they may never sleep, so a lull counts too: a while in which
 * nothing is harmed and nothing goes where it has not already been. Call it once in each tick of a shot.
 */
export function isQuiet(sim: SimContext, isLastChance: () => boolean): boolean {
  const { state, physics } = sim;
  if (!hasContraptions(sim.blueprint)) return physics.dynamicAsleep;
  if (isMoverOnItsWay(sim) && isLastChance()) state.lull.lastNews = state.tick;
  else if (physics.dynamicAsleep && runningMovers(sim, false).length === 0) return true;
  const looks = (state.tick - state.lull.launchedAt) % LOOK_EVERY_TICKS === 0;
  if (sim.eventsSoFar.some(({ type }) => NEWS.includes(type)) || (looks && anythingNew(sim, isLastChance())))
    state.lull.lastNews = state.tick;
  return (
    state.tick - state.lull.lastNews >= QUIET_TICKS && state.tick - state.phaseSince >= AFTER_CLEARING_TICKS
  );
}
