import type { Vec } from '../../math/vec.ts';
import { canMove } from '../body-spec.ts';
import type { SimContext } from '../context.ts';
import { layoutOf } from './layout.ts';
import { jointEnds } from './spec.ts';

export function isIntact({ state }: SimContext, joint: number): boolean {
  return state.joints[joint]!.broken === null;
}

function intactOn(sim: SimContext, body: number): number[] {
  return (
    layoutOf(sim.blueprint)
      .jointsOn.get(body)
      ?.filter((joint) => isIntact(sim, joint)) ?? []
  );
}

export function isJointed(sim: SimContext, body: number): boolean {
  return (
    layoutOf(sim.blueprint)
      .jointsOn.get(body)
      ?.some((joint) => isIntact(sim, joint)) ?? false
  );
}

/** Where a joint is fixed to its two ends now. */
export function endsNow(sim: SimContext, joint: number): { from: Vec; to: Vec } {
  const spec = sim.blueprint.joints[joint]!;
  const ends = layoutOf(sim.blueprint).ends[joint];
  if (!ends) return { from: spec.anchorB, to: spec.anchorB };
  return jointEnds(spec, sim.pose(ends[0]), ends[1] === null ? null : sim.pose(ends[1]));
}

/** The movable bodies that intact joints connect to this one, and whether any of them hangs from something firm. */
export function attachedTo(sim: SimContext, body: number): { bodies: Set<number>; tethered: boolean } {
  const bodies = new Set([body]);
  let tethered = false;
  for (const member of bodies) {
    for (const end of intactOn(sim, member).flatMap((joint) => layoutOf(sim.blueprint).ends[joint]!)) {
      if (end !== null && canMove(sim.spec(end))) bodies.add(end);
      else if (end !== member) tethered = true;
    }
  }
  return { bodies, tethered };
}

/** Whether a joint lets a body pass through another. The engine applies that to all that is welded to either. */
export function passesThrough(sim: SimContext, body: number, other: number): boolean {
  const { jointsOn, ends } = layoutOf(sim.blueprint);
  if (!jointsOn.has(body) || !jointsOn.has(other)) return false;
  const others = sim.physics.partsWith(other);
  return sim.physics
    .partsWith(body)
    .some((part) =>
      intactOn(sim, part).some(
        (joint) =>
          !sim.blueprint.joints[joint]!.collide &&
          ends[joint]!.some((end) => end !== null && others.includes(end)),
      ),
    );
}
