import { cross, distance, dot, subtract, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { IgnoredPair } from '../physics/contact-filter.ts';
import type { Gap } from '../physics/contacts.ts';
import { velocityAt } from '../physics/movement.ts';
import { reachesPast, SAME_WAY, seamsNear, type Seam } from './seams.ts';
import { staticPiecesOf, stops, type StaticPieces } from './static-pieces.ts';

/** Units within which the engine makes a contact, however slow the approach. */
const CONTACT_RANGE = 2;

/** Units. A body meets a piece at a seam if no other part of the piece is nearer to it by more than this. */
const AT_SEAM = 0.5;

/** The most units that gravity can add to a body's travel in one step. */
const TRAVEL_MARGIN = 0.4;

/** In units per tick. */
const FAST_APPROACH = 1;

/** Units above the ground within which a body lies on it. */
const ON_GROUND = 0.25;

/** The cosine of 60°. A push this far from the ground's normal stops a body; a closer one only nudges it. */
const HEAD_ON = 0.5;

/** The cosine of 25°. A side that faces a body more squarely than this is a wall, which is right to stop it. */
const WALL = 0.9;

/**
 * A body glides if it is faster than `speed` (units per second), and bobs and turns by less than `wobble` of its speed.
 */
const GLIDE = { speed: 2, wobble: 0.05 };

/** A body that approaches the open side faster than this, in units per tick, is landing on it and not sliding. */
const LANDING = 2;

/** Units that a body may travel before the seams around it are looked up again. */
const LEEWAY = 40;

/** Units that this point of the body will travel across the gap in the step. */
function approachOf(sim: SimContext, body: number, point: Vec, { normal }: Gap): number {
  const { velocity } = sim.physics.movement(body);
  const arm = subtract(point, sim.physics.centre(body));
  return -dot(velocityAt(velocity, arm), normal) / TICKS_PER_SECOND;
}

/** The speed, in units per second, at which spin moves the body's outline. It is zero for a ball. */
function tumbleOf(sim: SimContext, body: number): number {
  const { velocity, radius } = sim.physics.movement(body);
  return sim.spec(body).outline.type === 'circle' ? 0 : Math.abs(velocity.spin) * radius;
}

/** Whether a body slides flat, or rolls, along the ground that it touches. One that tumbles or lands does not. */
function glides(sim: SimContext, body: number, { normal }: Gap): boolean {
  const { velocity } = sim.physics.movement(body);
  const along = Math.abs(cross([velocity.x, velocity.y], normal));
  const across = Math.abs(dot([velocity.x, velocity.y], normal));
  return along > GLIDE.speed && across + tumbleOf(sim, body) < along * GLIDE.wobble;
}

/**
 * Whether a contact at a seam should be ignored. Where two objects join in a straight line, every such contact is
 * wrong. At a bend, or between the pieces of one outline, only a contact that would trip a gliding body is ignored: the
 * others are slight, and recorded proofs depend on them.
 */
function isGhost(sim: SimContext, body: number, gap: Gap, seam: Seam): boolean {
  const likeOpenSide = dot(gap.normal, seam.open);
  if (likeOpenSide > SAME_WAY) return false;
  const leading = sim.physics.nearestOn(gap.mover, seam.point);
  if (distance(leading, seam.point) > Math.max(0, gap.distance) + AT_SEAM) return false;
  const approach = approachOf(sim, body, leading, gap);
  // The engine can stop a fast ball at a corner that it will only come near.
  const pushes = gap.distance < approach + TRAVEL_MARGIN || (seam.straight && approach > FAST_APPROACH);
  if (!pushes && gap.distance > CONTACT_RANGE) return false;
  return seam.neighbours.some((ground) => {
    if (!stops(sim, ground, body) || !reachesPast(ground, seam, gap.normal)) return false;
    if (seam.isJoin && pushes) return true;
    const [footing] = sim.physics.gaps(body, ground, ON_GROUND);
    if (!footing) return false;
    const headOn = dot(gap.normal, footing.normal) < HEAD_ON;
    // A body that rests against a join may be struck in this very step.
    if (seam.isJoin) return headOn;
    return pushes && (seam.straight || (headOn && likeOpenSide < WALL)) && glides(sim, body, footing);
  });
}

/**
 * The engine sees each convex piece alone, so a body that slides over a seam runs into the next piece's corner or its
 * buried side. That is a ghost contact, and such a pair is ignored for that one step. Nothing else is changed, so a run
 * in which no body meets a seam is unaffected.
 */
export class GhostContacts {
  private readonly statics: StaticPieces;
  /** A cache, by body, of the seams within `range` of an earlier position. Snapshots do not need it. */
  private readonly nearby: ({ centre: Vec; range: number; seams: Seam[] } | undefined)[] = [];

  constructor(private readonly sim: SimContext) {
    this.statics = staticPiecesOf(sim.blueprint);
  }

  /** Call before the engine's step. */
  ignore(): void {
    const { physics } = this.sim;
    const pairs = physics.ignoredPairs.filter(({ body }) => !physics.movement(body).awake);
    for (const body of physics.awakeBodies()) this.collect(body, pairs);
    physics.ignore(pairs);
  }

  private collect(body: number, pairs: IgnoredPair[]): void {
    const { sim } = this;
    const { velocity, radius, poseAfterStep } = sim.physics.movement(body);
    const { x, y, spin } = velocity;
    const speed = Math.sqrt(x * x + y * y);
    const reach = CONTACT_RANGE + (speed + Math.abs(spin) * radius) / TICKS_PER_SECOND;
    const range = radius + reach + AT_SEAM;
    const seams = this.seamsAround(body, poseAfterStep.position, range);
    if (seams.length === 0) return;

    const mayGlide = speed > GLIDE.speed && tumbleOf(sim, body) < speed * GLIDE.wobble;
    for (const seam of seams) {
      if (!(seam.isJoin || mayGlide) || distance(seam.point, poseAfterStep.position) > range) continue;
      if (!stops(sim, seam.piece, body)) continue;
      for (const gap of sim.physics.gaps(body, seam.piece, reach)) {
        if (!isGhost(sim, body, gap, seam)) continue;
        const swept = -dot([x, y], seam.open) / TICKS_PER_SECOND > LANDING;
        pairs.push({ body, mover: gap.mover, solid: gap.solid, swept });
      }
    }
  }

  /** The seams within `range` units. It may also return some that are further away. */
  private seamsAround(body: number, [x, y]: Vec, range: number): Seam[] {
    let known = this.nearby[body];
    // The Manhattan distance is never less than the true one, and is cheaper.
    if (!known || Math.abs(x - known.centre[0]) + Math.abs(y - known.centre[1]) + range > known.range) {
      const seams = seamsNear(this.statics, [x, y], range + LEEWAY);
      known = this.nearby[body] = { centre: [x, y], range: range + LEEWAY, seams };
    }
    return known.seams;
  }
}
