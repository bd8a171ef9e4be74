import { direction } from '../../math/angle.ts';
import { SkylineMatrix } from '../../math/skyline.ts';
import { distance, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { layoutOf, type Layout, type Machine } from './layout.ts';
import { frameOf, pointIn, torqueOn, type Unexplained } from './unexplained.ts';

/** A torque counts for less than a force, per metre, because a chain's guard and a ball's rolling damping upset it. */
const TORQUE_WEIGHT = 0.1;

/** Keeps the equations solvable where a body is free to move. Any larger, and it would hide a taut bridge's tension. */
const SOFTNESS = 1e-7;

/** Units short of its length at which a rope may still pull. */
const NEARLY_TAUT = 2;

/** Three equations for each of a machine's bodies: its force across and down, and its torque. */
interface Equations {
  /** By body, the first of its rows. */
  rowOf: Map<number | null, number>;
  matrix: SkylineMatrix;
  values: Float64Array;
}

/** One way in which a joint can push its first end, and its second end back. With no `x` or `y` it is a pure torque. */
interface Push {
  /** The joint's place in the machine. */
  at: number;
  x: number;
  y: number;
  /** Each end's first row, or -1 if it cannot move, and the weighted torque on it. */
  rowA: number;
  rowB: number;
  turnA: number;
  turnB: number;
}

/** Only scratch space, which each solution overwrites, so runs can share it. */
const equationsByMachine = new WeakMap<Machine, Equations>();

function equationsOf(machine: Machine, { ends }: Layout): Equations {
  const known = equationsByMachine.get(machine);
  if (known) return known;
  // Leaves come before their roots, which keeps the matrix narrow.
  const rowOf = new Map<number | null, number>(
    machine.bodies.toReversed().map((body, index) => [body, index * 3]),
  );
  const firsts = Array.from({ length: rowOf.size * 3 }, (_, row) => row - (row % 3));
  for (const joint of machine.joints) {
    const rows = ends[joint]!.flatMap((end) => rowOf.get(end) ?? []);
    const last = Math.max(...rows);
    firsts.fill(Math.min(firsts[last]!, ...rows), last, last + 3);
  }
  const made = { rowOf, matrix: new SkylineMatrix(firsts), values: new Float64Array(firsts.length) };
  equationsByMachine.set(machine, made);
  return made;
}

function pushesIn(
  sim: SimContext,
  machine: Machine,
  bodies: (Unexplained | undefined)[],
  { rowOf }: Equations,
): Push[] {
  const { ends } = layoutOf(sim.blueprint);
  const pushes: Push[] = [];
  machine.joints.forEach((joint, at) => {
    if (sim.state.joints[joint]!.broken) return;
    const { kind, anchorA, anchorB, axis, length, limits, motor } = sim.blueprint.joints[joint]!;
    const a = ends[joint]![0];
    const b = ends[joint]![1];
    const first = bodies[a];
    const second = b === null ? undefined : bodies[b];
    const from = pointIn(first ?? frameOf(sim, a), anchorA);
    const spans = kind === 'rope' || kind === 'rod' || kind === 'spring';
    const to = spans ? pointIn(second ?? frameOf(sim, b), anchorB) : from;
    const rowA = first ? rowOf.get(a)! : -1;
    const rowB = second ? rowOf.get(b)! : -1;
    const push = (x: number, y: number): void => {
      const turnOn = (end: Unexplained | undefined, point: Vec): number =>
        TORQUE_WEIGHT * (end && (x !== 0 || y !== 0) ? torqueOn(end, point, x, y) : 1);
      pushes.push({ at, x, y, rowA, rowB, turnA: turnOn(first, from), turnB: turnOn(second, to) });
    };
    if (spans) {
      const span = distance(from, to);
      const isSlack = span === 0 || (kind === 'rope' && span < length - NEARLY_TAUT);
      if (!isSlack) push((to[0] - from[0]) / span, (to[1] - from[1]) / span);
      return;
    }
    const resists = limits !== null || motor !== null;
    if (kind === 'slider' && !resists)
      push(...direction(axis + 90 + (b === null ? 0 : sim.pose(b).rotation)));
    else {
      push(1, 0);
      push(0, 1);
    }
    if (resists || kind === 'weld' || kind === 'slider') push(0, 0);
  });
  return pushes;
}

/** Adds what a push makes one end's rows owe to another's. `sign` is -1 between its two ends. */
function couple(
  matrix: SkylineMatrix,
  { x, y }: Push,
  row: number,
  turn: number,
  column: number,
  otherTurn: number,
  sign: number,
): void {
  if (row < column || column < 0) return;
  matrix.addThree(row, column, sign * x, x, y, otherTurn);
  matrix.addThree(row + 1, column, sign * y, x, y, otherTurn);
  matrix.addThree(row + 2, column, sign * turn, x, y, otherTurn);
}

/**
 * The force in each of a machine's joints, in newtons, in the machine's order. The engine reports none, so this finds the
 * least forces that account for how the bodies moved.
 */
export function forcesIn(sim: SimContext, machine: Machine, bodies: (Unexplained | undefined)[]): number[] {
  const equations = equationsOf(machine, layoutOf(sim.blueprint));
  const { rowOf, matrix, values } = equations;
  for (const body of machine.bodies) {
    const row = rowOf.get(body)!;
    values[row] = bodies[body]?.forceX ?? 0;
    values[row + 1] = bodies[body]?.forceY ?? 0;
    values[row + 2] = (bodies[body]?.torque ?? 0) * TORQUE_WEIGHT;
  }
  const pushes = pushesIn(sim, machine, bodies, equations);
  matrix.reset(SOFTNESS);
  for (const push of pushes) {
    const { rowA, rowB, turnA, turnB } = push;
    couple(matrix, push, rowA, turnA, rowA, turnA, 1);
    couple(matrix, push, rowB, turnB, rowB, turnB, 1);
    couple(matrix, push, rowA, turnA, rowB, turnB, -1);
    couple(matrix, push, rowB, turnB, rowA, turnA, -1);
  }
  matrix.solve(values);

  const along = ({ x, y }: Push, row: number, turn: number): number =>
    row < 0 ? 0 : values[row]! * x + values[row + 1]! * y + values[row + 2]! * turn;
  const squares = machine.joints.map(() => 0);
  for (const push of pushes) {
    if (push.x === 0 && push.y === 0) continue;
    const size = along(push, push.rowA, push.turnA) - along(push, push.rowB, push.turnB);
    squares[push.at]! += size * size;
  }
  return squares.map((square) => Math.sqrt(square));
}
