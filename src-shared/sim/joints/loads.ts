import { direction } from '../../math/angle.ts';
import { toWorld, type Pose } from '../../math/pose.ts';
import { SkylineMatrix } from '../../math/skyline.ts';
import { cross, distance, subtract, withLength, type Vec } from '../../math/vec.ts';
import { UNITS_PER_METRE } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { isIntact } from './intact.ts';
import { layoutOf, type Machine } from './layout.ts';
import { breakJoint } from './machines.ts';
import { unexplainedOn, type Unexplained } from './unexplained.ts';

/** A torque counts for less than a force, per metre, because a chain's guard and a ball's rolling damping upset it. */
const TORQUE_WEIGHT = 0.1;

/** Keeps the equations solvable where a body is free to move. Any larger, and it would hide a taut bridge's tension. */
const SOFTNESS = 1e-7;

/** The share of a new reading that a load takes in each tick. The solver's jitter would otherwise break joints. */
const SMOOTHING = 0.25;

/** Units short of its length at which a rope may still pull. */
const NEARLY_TAUT = 2;

/** One way in which a joint can push: the rows of the equations that it enters, and by how much. */
interface Push {
  joint: number;
  isForce: boolean;
  rows: number[];
  amounts: number[];
}

const ACROSS_AND_DOWN: Vec[] = [
  [1, 0],
  [0, 1],
];

function pushesOf(
  sim: SimContext,
  joint: number,
  bodies: Map<number, Unexplained>,
  rowOf: Map<number, number>,
): Push[] {
  const { kind, anchorA, anchorB, axis, length, limits, motor } = sim.blueprint.joints[joint]!;
  const [a, b] = layoutOf(sim.blueprint).ends[joint]!;
  const poseOf = (body: number): Pose => bodies.get(body)?.pose ?? sim.pose(body);
  const from = toWorld(poseOf(a), anchorA);
  const spans = kind === 'rope' || kind === 'rod' || kind === 'spring';
  const to = !spans ? from : b === null ? anchorB : toWorld(poseOf(b), anchorB);
  const push = (way: Vec | null): Push => {
    const made: Push = { joint, isForce: way !== null, rows: [], amounts: [] };
    for (const [body, point, sign] of [
      [a, from, 1],
      [b, to, -1],
    ] as const) {
      const row = body === null ? undefined : rowOf.get(body);
      if (row === undefined) continue;
      const turn = way ? cross(subtract(point, bodies.get(body!)!.centre), way) / UNITS_PER_METRE : 1;
      made.rows.push(row, row + 1, row + 2);
      made.amounts.push(sign * (way?.[0] ?? 0), sign * (way?.[1] ?? 0), sign * turn * TORQUE_WEIGHT);
    }
    return made;
  };
  if (kind === 'rope' && distance(from, to) < length - NEARLY_TAUT) return [];
  if (spans) return [push(withLength(subtract(to, from), 1))];
  if (kind === 'slider' && !limits && !motor)
    return [push(direction(axis + 90 + (b === null ? 0 : poseOf(b).rotation))), push(null)];
  const resistsTurning = kind === 'weld' || kind === 'slider' || limits !== null || motor !== null;
  return [...ACROSS_AND_DOWN.map(push), ...(resistsTurning ? [push(null)] : [])];
}

/**
 * The force in each of a machine's joints, in newtons. The engine reports none, so this finds the least forces that
 * account for how the bodies moved.
 */
function forcesIn(sim: SimContext, machine: Machine, bodies: Map<number, Unexplained>): Map<number, number> {
  // Leaves before their roots, which keeps the matrix narrow.
  const order = machine.bodies.filter((body) => bodies.has(body)).reverse();
  const rowOf = new Map(order.map((body, index) => [body, index * 3]));
  const pushes = machine.joints.flatMap((joint) =>
    isIntact(sim, joint) ? pushesOf(sim, joint, bodies, rowOf) : [],
  );
  const values = new Float64Array(order.length * 3);
  for (const [body, row] of rowOf) {
    const { force, torque } = bodies.get(body)!;
    values.set([force[0], force[1], torque * TORQUE_WEIGHT], row);
  }
  const firsts = Array.from(values.keys());
  for (const { rows } of pushes) for (const row of rows) firsts[row] = Math.min(firsts[row]!, ...rows);
  const matrix = new SkylineMatrix(firsts, SOFTNESS);
  for (const { rows, amounts } of pushes) {
    for (let i = 0; i < rows.length; i++)
      for (let j = 0; j < rows.length; j++) matrix.add(rows[i]!, rows[j]!, amounts[i]! * amounts[j]!);
  }
  matrix.solve(values);

  const squares = new Map<number, number>();
  for (const { joint, isForce, rows, amounts } of pushes) {
    const size = isForce ? rows.reduce((sum, row, index) => sum + values[row]! * amounts[index]!, 0) : 0;
    squares.set(joint, (squares.get(joint) ?? 0) + size * size);
  }
  return new Map([...squares].map(([joint, square]) => [joint, Math.sqrt(square)]));
}

function bear(sim: SimContext, joint: number, force: number): void {
  const state = sim.state.joints[joint]!;
  const { id, breaksAt } = sim.blueprint.joints[joint]!;
  const heldSoFar = breaksAt === null || state.peakLoad <= breaksAt;
  state.load += (force - state.load) * SMOOTHING;
  state.peakLoad = Math.max(state.peakLoad, state.load);
  if (breaksAt === null || state.load <= breaksAt) return;
  if (sim.options.applyDamage) breakJoint(sim, joint, 'load');
  else if (heldSoFar) sim.emit(id, { type: 'overloaded', load: state.load });
}

export function isMeasured(sim: SimContext, machine: Machine | undefined): boolean {
  return machine !== undefined && (machine.canBreak || sim.options.loads);
}

/** Updates the loads of the machines that are awake, and breaks the joints that are overloaded. */
export function measureLoads(sim: SimContext): void {
  const { physics } = sim;
  const moving = ({ bodies }: Machine): number[] =>
    bodies.filter((body) => sim.isAlive(body) && physics.movement(body).dynamic);
  const machines = layoutOf(sim.blueprint).machines.filter(
    (machine) => isMeasured(sim, machine) && moving(machine).some((body) => physics.movement(body).awake),
  );
  if (machines.length === 0) return;
  const bodies = unexplainedOn(sim, machines.flatMap(moving));
  for (const machine of machines) {
    const forces = forcesIn(sim, machine, bodies);
    for (const joint of machine.joints.filter((one) => isIntact(sim, one))) {
      // A cut can split a machine, and a piece that sleeps keeps the loads that it had.
      const isAwake = layoutOf(sim.blueprint).ends[joint]!.some(
        (end) => bodies.has(end ?? -1) && physics.movement(end!).awake,
      );
      if (isAwake) bear(sim, joint, forces.get(joint) ?? 0);
    }
  }
}
