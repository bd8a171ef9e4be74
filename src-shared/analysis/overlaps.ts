import { boundsOf, overlappingPairs } from '../math/bounds.ts';
import { convexPieces } from '../math/convex.ts';
import { penetration } from '../math/overlap.ts';
import { worldPoints } from '../model/geometry.ts';
import { mayCollide } from '../model/objects/definition.ts';
import type { Blueprint } from '../sim/blueprint.ts';
import type { BodySpec } from '../sim/body-spec.ts';
import { passingPairs } from '../sim/joints/passing.ts';

export interface Overlap {
  a: BodySpec;
  b: BodySpec;
  /** Units. */
  depth: number;
}

function pushApart(a: BodySpec, b: BodySpec): boolean {
  const oneMoves = a.motion === 'moving' || b.motion === 'moving';
  return a !== b && oneMoves && mayCollide(a, b);
}

/** Up to `most` pairs of colliding bodies that overlap by more than `tolerance` units, as placed. */
export function overlapsAmong(
  { bodies, joints }: Pick<Blueprint, 'bodies' | 'joints'>,
  tolerance: number,
  most: number,
): Overlap[] {
  const passes = passingPairs(joints, bodies);
  const pieces = bodies.flatMap((body) =>
    convexPieces(worldPoints(body)).map((points) => ({ body, points, bounds: boundsOf(points) })),
  );
  const found = new Map<string, Overlap>();
  for (const [a, b] of overlappingPairs(pieces)) {
    const depth =
      pushApart(a.body, b.body) && !passes(a.body.id, b.body.id) ? penetration(a.points, b.points) : 0;
    if (depth <= tolerance) continue;
    const pair = JSON.stringify([a.body.id, b.body.id].sort());
    if (depth > (found.get(pair)?.depth ?? 0)) found.set(pair, { a: a.body, b: b.body, depth });
    if (found.size === most) break;
  }
  return [...found.values()];
}
