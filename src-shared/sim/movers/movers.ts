import { clamp } from '../../math/scalar.ts';
import { distance, subtract, times, type Vec } from '../../math/vec.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { newSwitch } from '../switch.ts';
import { carryRiders, wakeRiders } from './riders.ts';
import { arrivalOf, moverPose } from './spec.ts';

/** Units a second. A smaller change of velocity is only rounding. */
const SAME_VELOCITY = 1e-6;

export function startMovers({ blueprint, options, state }: SimContext): void {
  state.movers = blueprint.movers.map(({ startsOff }) => ({
    ...newSwitch(options.behaviours && !startsOff),
    clock: 0,
    velocity: [0, 0],
  }));
}

/**
 * Call before the engine's step, which carries the moves out. No contact is known until the first step has been made, so
 * the movers wait for that, lest they leave their riders behind, and catch up in the second.
 */
export function moveMovers(sim: SimContext): void {
  const { blueprint, physics, state } = sim;
  if (state.movers.length === 0 || state.tick === 1) return;
  const moving = new Set<number>();
  const changes = new Map<number, Vec>();
  blueprint.movers.forEach((spec, index) => {
    const [mover, body] = [state.movers[index]!, sim.ownerWithId(spec.id)];
    if (body === undefined || !sim.isAlive(body)) return;
    const ticks = !mover.on ? 0 : state.tick === 2 && mover.changedAt === 0 ? 2 : 1;
    const next = mover.clock + ticks * mover.sign;
    // A path that is travelled once waits at its end, so that reversing it sets off at once.
    const clock = spec.repeats || spec.spin !== 0 ? next : clamp(next, 0, arrivalOf(spec));
    const [from, to] = [moverPose(spec, sim.spec(body), mover.clock), moverPose(spec, sim.spec(body), clock)];
    const velocity = times(subtract(to.position, from.position), TICKS_PER_SECOND);
    if (distance(velocity, mover.velocity) > SAME_VELOCITY)
      changes.set(body, subtract(velocity, mover.velocity));
    if (clock === mover.clock) physics.halt(body);
    else {
      physics.driveTo(body, to);
      moving.add(body);
    }
    Object.assign(mover, { clock, velocity });
  });
  if (changes.size > 0) carryRiders(sim, changes);
  if (moving.size > 0) wakeRiders(sim, moving);
}
