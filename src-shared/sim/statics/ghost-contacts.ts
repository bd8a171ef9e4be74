import type { BBox } from 'rbush';
import { cross, distance, dot, subtract, type Vec } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import { TICKS_PER_SECOND } from '../constants.ts';
import type { IgnoredPair } from '../physics/contact-filter.ts';
import type { Gap } from '../physics/contacts.ts';
import { reachesPast, SAME_WAY, seamsOf, type Seam } from './seams.ts';
import { staticPiecesOf, stops, type StaticPiece, type StaticPieces } from './static-pieces.ts';

/** Units within which the engine makes a contact, however slow the approach. */
const CONTACT_RANGE = 2;

/** Units. A body meets a piece at a seam if no other part of the piece is nearer to it by more than this. */
const AT_SEAM = 0.5;

/** Units that gravity can add to a body's travel in one step. */
const TRAVEL_MARGIN = 0.4;

/** Units a tick. */
const FAST_APPROACH = 1;

/** Units above the ground within which a body lies on it. */
const ON_GROUND = 0.25;

/** The cosine of 60°. A push this far from the ground's own stops a body, where a nearer one only nudges it. */
const HEAD_ON = 0.5;

/** The cosine of 25°. A side that faces a body more squarely than this is a wall, which is right to stop it. */
const WALL = 0.9;

/** A body glides at more than this many units a second, while it bobs and turns by less than this share of that. */
const GLIDE = { speed: 2, wobble: 0.05 };

/** Units a tick towards the open side. A body that comes faster is landing on it, and is not sliding onto it. */
const LANDING = 2;

const area: BBox = { minX: 0, minY: 0, maxX: 0, maxY: 0 };

/** Units that this point of the body will travel across the gap in the step. */
function approachOf(arena: Arena, body: number, point: Vec, { normal }: Gap): number {
  const { x, y, spin } = arena.physics.movement(body).velocity;
  const arm = subtract(point, arena.physics.centre(body));
  return -dot([x - spin * arm[1], y + spin * arm[0]], normal) / TICKS_PER_SECOND;
}

/** Whether a body slides flat, or rolls, along the ground that it touches. One that tumbles or lands does not. */
function glides(arena: Arena, body: number, { normal }: Gap): boolean {
  const { velocity, radius } = arena.physics.movement(body);
  const along = Math.abs(cross([velocity.x, velocity.y], normal));
  const across = Math.abs(dot([velocity.x, velocity.y], normal));
  const tumble = arena.spec(body).outline.type === 'circle' ? 0 : Math.abs(velocity.spin) * radius;
  return along > GLIDE.speed && across + tumble < along * GLIDE.wobble;
}

/**
 * Where two objects join in a line, any push from the seam is wrong. At a bend, or between the pieces of one outline,
 * only a push that would trip a gliding body is taken away: the rest are slight, and recorded proofs include them.
 */
function isGhost(arena: Arena, body: number, gap: Gap, piece: StaticPiece, seam: Seam): boolean {
  const likeOpenSide = dot(gap.normal, seam.open);
  if (likeOpenSide > SAME_WAY) return false;
  const leading = arena.physics.nearestOn(gap.mover, seam.point);
  if (distance(leading, seam.point) > Math.max(0, gap.distance) + AT_SEAM) return false;
  const approach = approachOf(arena, body, leading, gap);
  // The engine can stop a fast ball at a corner that it will only come near.
  const pushes = gap.distance < approach + TRAVEL_MARGIN || (seam.straight && approach > FAST_APPROACH);
  if (!pushes && gap.distance > CONTACT_RANGE) return false;
  return seam.neighbours.some((ground) => {
    if (!stops(arena, ground, body) || !reachesPast(ground, seam, gap.normal)) return false;
    const isFlushJoin = seam.straight && ground.body !== piece.body;
    if (isFlushJoin && pushes) return true;
    const [footing] = arena.physics.gaps(body, ground, ON_GROUND);
    if (!footing) return false;
    const headOn = dot(gap.normal, footing.normal) < HEAD_ON;
    // A body that rests against a join may be struck in this very step.
    if (isFlushJoin) return headOn;
    return pushes && (seam.straight || (headOn && likeOpenSide < WALL)) && glides(arena, body, footing);
  });
}

function ghostsOf(arena: Arena, statics: StaticPieces, body: number): IgnoredPair[] {
  const { velocity, radius, poseAfterStep } = arena.physics.movement(body);
  const { x, y, spin } = velocity;
  const { position } = poseAfterStep;
  const reach = CONTACT_RANGE + (Math.sqrt(x * x + y * y) + Math.abs(spin) * radius) / TICKS_PER_SECOND;
  const range = radius + reach + AT_SEAM;
  area.minX = position[0] - range;
  area.minY = position[1] - range;
  area.maxX = position[0] + range;
  area.maxY = position[1] + range;

  const pairs: IgnoredPair[] = [];
  for (const piece of statics.search(area)) {
    const seams = seamsOf(statics, piece).filter(({ point }) => distance(point, position) <= range);
    if (seams.length === 0 || !stops(arena, piece, body)) continue;
    for (const gap of arena.physics.gaps(body, piece, reach)) {
      const seam = seams.find((one) => isGhost(arena, body, gap, piece, one));
      if (!seam) continue;
      const swept = -dot([x, y], seam.open) / TICKS_PER_SECOND > LANDING;
      pairs.push({ body, mover: gap.mover, solid: gap.solid, swept });
    }
  }
  return pairs;
}

/**
 * Call before the engine's step. The engine sees each convex piece alone, so a body that slides over a seam runs into
 * the next piece's corner, or into its buried side: a ghost contact. Such a pair is left out of this one step.
 * Nothing else is touched, so a run in which no body meets a seam is the same with this as without it.
 */
export function ignoreGhostContacts(arena: Arena): void {
  const { physics, blueprint } = arena;
  const statics = staticPiecesOf(blueprint);
  const pairs = physics.ignoredPairs.filter(({ body }) => !physics.movement(body).awake);
  for (const body of physics.awakeBodies()) pairs.push(...ghostsOf(arena, statics, body));
  physics.ignore(pairs);
}
