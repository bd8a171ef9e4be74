import { toWorld } from '../../math/pose.ts';
import { distance, type Vec } from '../../math/vec.ts';
import type { JointKind } from '../../model/scene.ts';
import { canMove, massOf } from '../body-spec.ts';
import type { SimContext } from '../context.ts';
import type { LinkDef, LinkEnd } from '../physics/links.ts';
import { layoutOf } from './layout.ts';
import type { JointSpec } from './spec.ts';

/** The joints whose ends cannot be further apart than their length. */
const GUARDED: JointKind[] = ['hinge', 'rope', 'rod'];

/** A body that is this many times as heavy as the next is a load at the end of a chain, and not one of its links. */
const HEAVY = 5;

/** One end of a joint. `node` is the first part of the rigid body that it is on, or null if that cannot move. */
interface End extends LinkEnd {
  joint: number;
  node: number | null;
}

/**
 * Ropes from end to end of each chain among these joints. The solver cannot pass a heavy load along light links: a ball
 * of 250 times a link's mass stretches twelve of them by a fifth. A rope as long as the chain takes that load directly,
 * and does nothing while the chain is bent.
 */
export function guardsOf(sim: SimContext, joints: number[]): LinkDef[] {
  const specOf = (joint: number): JointSpec => sim.blueprint.joints[joint]!;
  const endOf = (joint: number, body: number | null, anchor: Vec): End => {
    const node = body !== null && canMove(sim.spec(body)) ? sim.physics.partsWith(body)[0]! : null;
    return { joint, body, anchor, angle: 0, node };
  };
  const opposite = new Map<End, End>();
  const endsOn = new Map<number | null, End[]>();
  for (const joint of joints) {
    const [a, b] = layoutOf(sim.blueprint).ends[joint]!;
    const pair = [endOf(joint, a, specOf(joint).anchorA), endOf(joint, b, specOf(joint).anchorB)] as const;
    opposite.set(pair[0], pair[1]).set(pair[1], pair[0]);
    for (const end of pair) endsOn.set(end.node, [...(endsOn.get(end.node) ?? []), end]);
  }

  const isGuarded = ({ joint }: End): boolean => GUARDED.includes(specOf(joint).kind);
  const massAt = (node: number | null): number =>
    node === null
      ? Infinity
      : sim.physics.partsWith(node).reduce((sum, part) => sum + massOf(sim.spec(part)), 0);
  const isLink = (node: number | null): boolean => {
    const ends = endsOn.get(node)!;
    if (node === null || ends.length !== 2 || !ends.every(isGuarded)) return false;
    return ends.every((end) => massAt(node) <= HEAVY * massAt(opposite.get(end)!.node));
  };
  const inWorld = ({ body, anchor }: End): Vec => toWorld(sim.pose(body!), anchor);

  const guards: LinkDef[] = [];
  const walked = new Set<End>();
  for (const first of opposite.keys()) {
    if (walked.has(first) || isLink(first.node) || !isLink(opposite.get(first)!.node)) continue;
    let [last, length] = [opposite.get(first)!, specOf(first.joint).length];
    while (isLink(last.node)) {
      const onward = endsOn.get(last.node)!.find((end) => end !== last)!;
      length += distance(inWorld(last), inWorld(onward)) + specOf(onward.joint).length;
      last = opposite.get(onward)!;
    }
    walked.add(last);
    if (first.node !== last.node) guards.push({ type: 'rope', first, second: last, length, collide: true });
  }
  return guards;
}
