import type { Blueprint } from '../blueprint.ts';
import { canMove } from '../body-spec.ts';
import { groupsOf } from './groups.ts';

/** Movable bodies that joints connect, with every joint on them. What they hang from is not among the bodies. */
export interface Machine {
  /** In breadth-first order. */
  bodies: number[];
  joints: number[];
  canBreak: boolean;
}

/** A blueprint's joints by the numbers of their bodies. */
export interface Layout {
  /** Null for a joint that lacks an end in this blueprint. A null `b` is the world. */
  ends: ([a: number, b: number | null] | null)[];
  jointsOn: Map<number, number[]>;
  machines: Machine[];
  /** By body and by joint. A joint between two things that cannot move has none. */
  machineOfBody: Map<number, number>;
  machineOfJoint: Map<number, number>;
  /** By joint, the two ends of each weld that makes one rigid body of them. */
  fused: Map<number, [number, number]>;
  motors: number[];
  cuttable: number[];
}

const layouts = new WeakMap<Blueprint, Layout>();

function layOut({ bodies, joints }: Blueprint): Layout {
  const numbers = new Map(joints.length > 0 ? bodies.map(({ id }, body) => [id, body]) : []);
  const ends = joints.map(({ a, b }): [number, number | null] | null => {
    const [first, second] = [numbers.get(a), b === null ? null : numbers.get(b)];
    return first === undefined || second === undefined ? null : [first, second];
  });
  const jointsOn = new Map<number, number[]>();
  const movableEnds = ends.map((pair, joint) => {
    const own = (pair ?? []).flatMap((body) => body ?? []);
    for (const body of own) jointsOn.set(body, [...(jointsOn.get(body) ?? []), joint]);
    return own.filter((body) => canMove(bodies[body]!));
  });
  const links = movableEnds.flatMap((own): [number, number][] =>
    own.length > 0 ? [[own[0]!, own.at(-1)!]] : [],
  );
  const machines = groupsOf(links).map((group): Machine => {
    const own = [...new Set(group.flatMap((body) => jointsOn.get(body)!))].sort((a, b) => a - b);
    return { bodies: group, joints: own, canBreak: own.some((joint) => joints[joint]!.breaksAt !== null) };
  });
  const indexBy = (key: 'bodies' | 'joints'): Map<number, number> =>
    new Map(machines.flatMap((machine, index) => machine[key].map((member) => [member, index] as const)));
  const present = [...joints.keys()].filter((joint) => ends[joint]);
  return {
    ends,
    jointsOn,
    machines,
    machineOfBody: indexBy('bodies'),
    machineOfJoint: indexBy('joints'),
    fused: new Map(
      movableEnds.flatMap(([a, b], joint) =>
        joints[joint]!.kind === 'weld' && b !== undefined ? [[joint, [a!, b]]] : [],
      ),
    ),
    motors: present.filter((joint) => joints[joint]!.motor),
    cuttable: present.filter((joint) => joints[joint]!.cuttable),
  };
}

export function layoutOf(blueprint: Blueprint): Layout {
  let layout = layouts.get(blueprint);
  if (!layout) layouts.set(blueprint, (layout = layOut(blueprint)));
  return layout;
}
