import { direction } from '../../../src-shared/math/angle.ts';
import { boundsOf, grow, shiftBounds, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { reachOf } from '../../../src-shared/math/outline.ts';
import { length, times, type Vec } from '../../../src-shared/math/vec.ts';
import { worldBounds } from '../../../src-shared/model/geometry.ts';
import type { Blueprint } from '../../../src-shared/sim/blueprint.ts';
import { canMove, type BodySpec } from '../../../src-shared/sim/body-spec.ts';
import { jointEnds, type JointSpec } from '../../../src-shared/sim/joints/spec.ts';

/** Units above a moving platform, for what rides on it. */
const RIDER_ROOM = 80;

const disc = (centre: Vec, radius: number): Bounds => grow(boundsOf([centre]), radius);

function sweptBy(bounds: Bounds, offsets: Vec[]): Bounds {
  const { min, max } = unite([bounds, ...offsets.map((offset) => shiftBounds(bounds, offset))]);
  return { min: [min[0], min[1] - RIDER_ROOM], max };
}

function reachOfJoint(spec: JointSpec, a: BodySpec, b: BodySpec | null): Bounds {
  const { from, to } = jointEnds(spec, a, b);
  const [moved, anchor, sign] = b && !canMove(a) ? [b, spec.anchorB, -1] : [a, spec.anchorA, 1];
  if (spec.kind === 'hinge' && spec.motor && !spec.limits)
    return disc(from, length(anchor) + reachOf(moved.outline));
  if (spec.kind !== 'slider' || !spec.limits) return boundsOf([from, to]);
  const way = direction(spec.axis + (b?.rotation ?? 0));
  return sweptBy(
    worldBounds(moved),
    spec.limits.map((travel) => times(way, travel * sign)),
  );
}

/** What a player must see of the contraptions: where each is fastened and where it will go, and the water's surface. */
export function reachOfContraptions({ bodies, joints, movers, zones }: Blueprint): Bounds[] {
  const byId = new Map(bodies.map((spec) => [spec.id, spec]));
  return [
    ...joints.map((spec) =>
      reachOfJoint(spec, byId.get(spec.a)!, spec.b === null ? null : byId.get(spec.b)!),
    ),
    ...movers.flatMap(({ id, legs, spin }) => {
      const body = byId.get(id);
      if (!body) return [];
      const bounds = spin === 0 ? worldBounds(body) : disc(body.position, reachOf(body.outline));
      return sweptBy(
        bounds,
        legs.map(({ to }) => to),
      );
    }),
    ...zones.flatMap(({ water, bounds: { min, max } }) => (water ? boundsOf([min, [max[0], min[1]]]) : [])),
  ];
}
