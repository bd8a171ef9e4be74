import type { SimContext } from '../context.ts';
import { forcesIn } from './forces.ts';
import { isIntact } from './intact.ts';
import { layoutOf, type Machine } from './layout.ts';
import { breakJoint } from './machines.ts';
import { unexplainedOn } from './unexplained.ts';

/** The share of a new reading that a load takes in each tick. The solver's jitter would otherwise break joints. */
const SMOOTHING = 0.25;

function bear(sim: SimContext, joint: number, force: number): void {
  const state = sim.state.joints[joint]!;
  const { breaksAt } = sim.blueprint.joints[joint]!;
  state.load += (force - state.load) * SMOOTHING;
  state.peakLoad = Math.max(state.peakLoad, state.load);
  if (breaksAt !== null && state.load > breaksAt && sim.options.applyDamage) breakJoint(sim, joint, 'load');
}

export function isMeasured(sim: SimContext, machine: Machine | undefined): boolean {
  return machine !== undefined && (machine.canBreak || sim.options.loads);
}

/** Updates the loads of the machines that are awake, and breaks the joints that are overloaded. */
export function measureLoads(sim: SimContext): void {
  const { machines, ends } = layoutOf(sim.blueprint);
  const isDynamic = (body: number): boolean => sim.isAlive(body) && sim.physics.movement(body).dynamic;
  const isAwake = (body: number | null): boolean =>
    body !== null && isDynamic(body) && sim.physics.movement(body).awake;
  const awake = machines.filter((machine) => isMeasured(sim, machine) && machine.bodies.some(isAwake));
  if (awake.length === 0) return;
  const moving: number[] = [];
  for (const machine of awake) for (const body of machine.bodies) if (isDynamic(body)) moving.push(body);
  const bodies = unexplainedOn(sim, moving);
  for (const machine of awake) {
    forcesIn(sim, machine, bodies).forEach((force, at) => {
      const joint = machine.joints[at]!;
      // A cut can split a machine, and a piece that sleeps keeps the loads that it had.
      if (isIntact(sim, joint) && ends[joint]!.some(isAwake)) bear(sim, joint, force);
    });
  }
}
