import { heading } from '../../math/angle.ts';
import { boundsOf, boundsOverlap, cornersOf, grow, type Bounds } from '../../math/bounds.ts';
import { clockwise, containsPoint, edgesOf, outwardNormal, polygonsMeet } from '../../math/polygon.ts';
import { toWorld, type Pose } from '../../math/pose.ts';
import { round3, roundPair } from '../../math/scalar.ts';
import { add, distance, subtract, times, withLength, type Vec } from '../../math/vec.ts';
import { isOutsideWorld, worldPoints } from '../../model/geometry.ts';
import type { Blueprint } from '../../sim/blueprint.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { isInRange } from '../reach.ts';

/** Units between the places that are tried along a ledge. */
const STEP = 30;

/** Units by which settled bodies may seem to overlap. */
const SAG = 1.5;

/** Units. Nothing is put nearer to the sling than this. */
const CLEARING = 240;

/** Something to be stood on a ledge. */
export interface Footprint {
  size: Vec;
  /** Units of its middle that must be on the ledge. */
  foot: number;
  /** The most degrees that it may lean. */
  lean: number;
}

/** A place where something can stand. */
export interface Spot extends Pose {
  bounds: Bounds;
  on: BodySpec;
}

/** Finds the free places on a level's ground and blocks. It takes gravity to point down. */
export class Spots {
  private readonly solids: { body: BodySpec; points: Vec[]; bounds: Bounds }[];

  constructor(private readonly blueprint: Blueprint) {
    this.solids = blueprint.bodies
      .filter(({ collidesWith }) => collidesWith.includes('props'))
      .map((body) => ({ body, points: clockwise(worldPoints(body)) }))
      .map((solid) => ({ ...solid, bounds: boundsOf(solid.points) }));
  }

  /** Whether a box is inside the level and holds nothing but the body with the id `except`. */
  isFree(box: Bounds, except?: string): boolean {
    return this.isEmpty(cornersOf(grow(box, -SAG)), except);
  }

  /** Every place for something that a bird can reach. */
  placesFor({ size, foot, lean }: Footprint, except?: string): Spot[] {
    const { blueprint } = this;
    const sling = blueprint.sling!;
    const box = cornersOf(grow({ min: times(size, -0.5), max: times(size, 0.5) }, -SAG));
    const ledges = this.solids
      .filter(({ body }) => body.id !== except && body.kind !== 'pig' && body.motion !== 'kinematic')
      .flatMap(({ body, points }) => edgesOf(points).map(([from, to]) => ({ body, from, to })))
      // On a clockwise outline, the edges that run to the right face up.
      .filter(({ from, to }) => distance(from, to) >= foot && Math.abs(heading(subtract(to, from))) <= lean);
    return ledges.flatMap(({ body, from, to }) => {
      const [along, room] = [subtract(to, from), distance(from, to) - foot];
      const count = Math.floor(room / STEP) + 1;
      return Array.from({ length: count }, (_, index): Spot | [] => {
        const under = add(from, withLength(along, Math.round(foot / 2 + (room * (index + 0.5)) / count)));
        const position = roundPair(add(under, times(outwardNormal([from, to]), size[1] / 2)));
        const pose = { position, rotation: round3(heading(along)) };
        const corners = box.map((corner) => toWorld(pose, corner));
        const isFit =
          distance(position, sling.position) >= CLEARING &&
          this.isEmpty(corners, except) &&
          isInRange(sling, blueprint, position);
        return isFit ? { ...pose, bounds: boundsOf(corners), on: body } : [];
      }).flat();
    });
  }

  private isEmpty(corners: Vec[], except?: string): boolean {
    const reach = boundsOf(corners);
    const meets = ({ body, points, bounds }: (typeof this.solids)[number]): boolean =>
      body.id !== except &&
      boundsOverlap(bounds, reach) &&
      (polygonsMeet(points, corners) || containsPoint(points, corners[0]!));
    return (
      !corners.some((corner) => isOutsideWorld(corner, this.blueprint.size, 0)) && !this.solids.some(meets)
    );
  }
}
