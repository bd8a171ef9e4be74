import { boundsOf, boundsOverlap, cornersOf, grow, type Bounds } from '../../math/bounds.ts';
import { polygonsMeet } from '../../math/polygon.ts';
import { subtract, type Vec } from '../../math/vec.ts';
import { isOutsideWorld, worldPoints } from '../../model/geometry.ts';
import type { SimContext } from '../context.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { ContactOwner } from '../contact-owners.ts';
import { isGone } from '../goals/progress.ts';

function bodyIsIn(sim: SimContext, body: number, area: Bounds): boolean {
  const { velocity, radius } = sim.physics.movement(body);
  const position = sim.physics.position(body);
  // Also test halfway back along the last tick's path, or a bird could skip over a thin area.
  const earlier = subtract(position, [velocity.x / TICKS_PER_SECOND / 2, velocity.y / TICKS_PER_SECOND / 2]);
  if (!boundsOverlap(grow(boundsOf([position, earlier]), radius), area)) return false;
  const shape = { ...sim.pose(body), outline: sim.spec(body).outline };
  return [position, earlier].some((at) =>
    polygonsMeet(worldPoints({ ...shape, position: at }), cornersOf(area)),
  );
}

/** `wasIn` is last tick's answer, which is reused for a sleeping body, or null at the start. */
export function isInArea(sim: SimContext, owner: ContactOwner, area: Bounds, wasIn: boolean | null): boolean {
  const man = sim.stickman(owner);
  if (!man) return wasIn !== null && !sim.physics.movement(owner).awake ? wasIn : bodyIsIn(sim, owner, area);
  // Test only his spine, since his limbs would swing in and out at the edge.
  const { mode, root, joints } = man;
  return boundsOverlap(boundsOf([root, mode === 'ragdoll' ? joints.head : [root[0], joints.head[1]]]), area);
}

/** For what is gone, where it last was. */
export function positionOf(sim: SimContext, owner: ContactOwner): Vec {
  return sim.stickman(owner)?.posture.pelvis ?? sim.pose(owner).position;
}

/**
 * Those of these objects that are in an area, given last tick's answer. One that falls out of the world from there stays
 * in it, so that a pit needs no floor.
 */
export function membersIn(
  sim: SimContext,
  ids: string[],
  area: Bounds | null,
  known: number[] | null,
): number[] {
  if (!area) return [];
  return ids
    .flatMap((id) => sim.ownerWithId(id) ?? [])
    .filter((owner) => {
      const wasIn = known && known.includes(owner);
      if (wasIn && isOutsideWorld(positionOf(sim, owner), sim.blueprint.size, 0)) return true;
      return !isGone(sim, owner) && isInArea(sim, owner, area, wasIn);
    });
}
