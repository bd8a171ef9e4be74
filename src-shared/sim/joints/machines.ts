import { mix, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import type { BrokenBy } from '../events.ts';
import { newSwitch } from '../switch.ts';
import { groupsOf } from './groups.ts';
import { guardsOf } from './guards.ts';
import { endsNow, isIntact } from './intact.ts';
import { layoutOf, type Machine } from './layout.ts';
import { linkDefsOf } from './link-defs.ts';
import { setMotor } from './motors.ts';

/** Damping a second on jointed bodies while a level is settled. Without it a pendulum swings for ever. */
const SETTLING_DAMPING = 2;

function removeLinks(sim: SimContext, links: number[]): void {
  for (const link of links.splice(0)) sim.physics.links.remove(link);
}

/** Makes one engine body of each set of parts that intact welds hold together. */
function weld(sim: SimContext, { bodies, joints }: Machine): void {
  const { fused } = layoutOf(sim.blueprint);
  const welds = joints
    .filter((joint) => fused.has(joint) && isIntact(sim, joint))
    .map((joint) => fused.get(joint)!);
  const wasWelded = (body: number): boolean => sim.physics.movement(body).welded;
  const alone = bodies.filter((body) => sim.isAlive(body)).map((body) => [body, body] as const);
  for (const group of groupsOf([...alone, ...welds])) {
    const parts = group.toSorted((a, b) => a - b);
    if (parts.length === 1 && !wasWelded(parts[0]!)) continue;
    // One start-still part holds the rest still with it.
    const frozen = parts.some((part) => sim.spec(part).motion === 'start_still' && sim.body(part).frozen);
    for (const part of parts) sim.body(part).frozen = frozen;
    const defs = parts.map((part) => ({
      ...sim.defOf(sim.spec(part)),
      ...sim.pose(part),
      type: frozen ? ('fixed' as const) : ('dynamic' as const),
    }));
    sim.physics.regroup(parts, defs);
  }
}

/** Gives the engine a machine's bodies and joints as they now are. */
function build(sim: SimContext, index: number): void {
  const { physics, state } = sim;
  const { machines, ends } = layoutOf(sim.blueprint);
  const machine = machines[index]!;
  for (const joint of machine.joints) removeLinks(sim, state.joints[joint]!.links);
  weld(sim, machine);
  const working = machine.joints.filter((joint) => {
    const [a, b] = ends[joint]!;
    return isIntact(sim, joint) && (b === null || !physics.partsWith(a).includes(b));
  });
  for (const joint of working) {
    state.joints[joint]!.links = linkDefsOf(sim, joint).map((def) => physics.links.add(def));
    setMotor(sim, joint);
  }
  state.guards[index] = guardsOf(sim, working).map((def) => physics.links.add(def));
  for (const body of machine.bodies.filter((one) => sim.isAlive(one))) {
    physics.wake(body);
    if (sim.options.damped) physics.setDamping(body, SETTLING_DAMPING, SETTLING_DAMPING);
  }
}

export function startJoints(sim: SimContext): void {
  const { machines, ends } = layoutOf(sim.blueprint);
  sim.state.joints = sim.blueprint.joints.map(({ motor }, joint) => ({
    links: [],
    broken: ends[joint] ? null : 'end',
    load: 0,
    peakLoad: 0,
    due: 0,
    lag: 0,
    motor: newSwitch(sim.options.behaviours && motor !== null && !motor.startsOff),
  }));
  for (const index of machines.keys()) build(sim, index);
}

/** Call before the next step or snapshot. However many of a machine's joints have broken, it is built again only once. */
export function rebuildMachines(sim: SimContext): void {
  const { changedMachines } = sim.state;
  if (changedMachines.length > 0) for (const index of changedMachines.splice(0)) build(sim, index);
}

/** Has a joint's machine built again before the next step. Its guards go at once, before any body that they are on. */
export function noteChange(sim: SimContext, joint: number): void {
  const { guards, changedMachines } = sim.state;
  const machine = layoutOf(sim.blueprint).machineOfJoint.get(joint);
  if (machine === undefined || changedMachines.includes(machine)) return;
  removeLinks(sim, guards[machine]!);
  changedMachines.push(machine);
}

export function breakJoint(sim: SimContext, joint: number, by: BrokenBy, point?: Vec): void {
  if (!isIntact(sim, joint)) return;
  const { state } = sim;
  const { from, to } = endsNow(sim, joint);
  state.joints[joint]!.broken = by;
  removeLinks(sim, state.joints[joint]!.links);
  noteChange(sim, joint);
  sim.emit(sim.blueprint.joints[joint]!.id, { type: 'joint_broken', by, point: point ?? mix(from, to, 0.5) });
}

/** Call before a body is removed. */
export function breakJointsOn(sim: SimContext, body: number): void {
  const { jointsOn, ends } = layoutOf(sim.blueprint);
  for (const joint of jointsOn.get(body) ?? []) {
    const { from, to } = endsNow(sim, joint);
    breakJoint(sim, joint, 'end', ends[joint]![0] === body ? from : to);
  }
}
