import type { BBox } from 'rbush';
import { toWorld, type Pose } from '../../math/pose.ts';
import { wrapDegrees } from '../../math/angle.ts';
import { distance, dot, mix, subtract, type Vec } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import type { Movement } from '../physics/body.ts';
import { clearanceOf, staticPiecesOf, stops, type StaticPiece, type StaticPieces } from './static-pieces.ts';

/** Units short of a wall at which a core is put back, so that the engine pushes it out on that side. */
const STOP_SHORT = 2;

const area: BBox = { minX: 0, minY: 0, maxX: 0, maxY: 0 };

/** The share of the way at which a path from outside a piece enters it, or Infinity. */
function entryShare({ points, normals }: StaticPiece, from: Vec, to: Vec): number {
  let [enters, leaves] = [-Infinity, 1];
  for (const [side, normal] of normals.entries()) {
    const start = dot(subtract(from, points[side]!), normal);
    const end = dot(subtract(to, points[side]!), normal);
    if (start >= 0 && end >= 0) return Infinity;
    if (start >= 0) enters = Math.max(enters, start / (start - end));
    else if (end >= 0) leaves = Math.min(leaves, start / (start - end));
  }
  return enters >= 0 && enters <= leaves ? enters : Infinity;
}

/** The share of its path that a core may travel. One that began inside a solid is free to leave it any way. */
function freeShare(arena: Arena, statics: StaticPieces, body: number, from: Vec, to: Vec): number {
  area.minX = Math.min(from[0], to[0]);
  area.minY = Math.min(from[1], to[1]);
  area.maxX = Math.max(from[0], to[0]);
  area.maxY = Math.max(from[1], to[1]);
  if (!statics.collides(area)) return 1;
  // A start-still prop is no wall, since a hit releases it.
  const walls = statics
    .search(area)
    .filter((piece) => stops(arena, piece, body) && !arena.body(piece.body).frozen);
  const entry = Math.min(...walls.map((wall) => entryShare(wall, from, to)));
  if (entry > 1 || walls.some((wall) => clearanceOf(wall, from) < 0)) return 1;
  return Math.max(0, entry - STOP_SHORT / distance(from, to));
}

function freeShareTo(arena: Arena, statics: StaticPieces, body: number, to: Pose): number {
  const { poseBeforeStep: from, cores } = arena.physics.movement(body);
  if (!cores) return freeShare(arena, statics, body, from.position, to.position);
  return Math.min(
    ...cores.map((core) => freeShare(arena, statics, body, toWorld(from, core), toWorld(to, core))),
  );
}

function partWay({ poseBeforeStep: from, poseAfterStep: to }: Movement, share: number): Pose {
  return {
    position: mix(from.position, to.position, share),
    rotation: from.rotation + wrapDegrees(to.rotation - from.rotation) * share,
  };
}

/**
 * Call after the engine's step. A heavy body can press a light one so deep into a wall that the engine pushes it out
 * on the far side. So the core of a body, the middle of each of its convex pieces, is never let into a wall: it goes
 * back along its path. Its velocity is left for the contact of the next step to stop, as the engine's own sweep does.
 */
export function keepOutOfWalls(arena: Arena): void {
  const { physics, blueprint } = arena;
  const statics = staticPiecesOf(blueprint);
  for (const body of physics.movedBodies) {
    const movement = physics.movement(body);
    const share = freeShareTo(arena, statics, body, movement.poseAfterStep);
    if (share === 1) continue;
    const stop = partWay(movement, share);
    // A turning core travels on an arc, which can lead it into a wall that its straight path misses.
    physics.putBack(body, freeShareTo(arena, statics, body, stop) === 1 ? stop : partWay(movement, 0));
  }
}
