import { toWorld, type Pose } from '../../math/pose.ts';
import { toRadians, wrapDegrees } from '../../math/angle.ts';
import { distance, dot, mix, subtract, type Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import type { Movement } from '../physics/movement.ts';
import {
  clearanceOf,
  piecesNear,
  staticPiecesOf,
  stops,
  type StaticPiece,
  type StaticPieces,
} from './static-pieces.ts';

/** Units short of a wall at which a core is put back, so that the engine pushes it out on that side. */
const STOP_SHORT = 2;

/** The radius, in units, around a core in which to look for walls. */
const SIGHT = 100;

/** The fraction along a path at which it enters a piece from outside, or Infinity if it does not. */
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

/** The fraction of its path that a core may travel. An object that the core starts inside does not stop it. */
function freeShare(sim: SimContext, statics: StaticPieces, body: number, from: Vec, to: Vec): number {
  // A start-still prop does not count as a wall, since a hit releases it.
  const walls = piecesNear(statics, [from, to], 0).filter(
    (piece) => stops(sim, piece, body) && !sim.body(piece.body).frozen,
  );
  const around = walls.filter((wall) => clearanceOf(wall, from) < 0).map((wall) => wall.body);
  const entry = Math.min(
    ...walls.map((wall) => (around.includes(wall.body) ? Infinity : entryShare(wall, from, to))),
  );
  return entry > 1 ? 1 : Math.max(0, entry - STOP_SHORT / distance(from, to));
}

function coresAt({ cores }: Movement, pose: Pose): Vec[] {
  return cores ? cores.map((core) => toWorld(pose, core)) : [pose.position];
}

function freeShareTo(sim: SimContext, statics: StaticPieces, body: number, to: Pose): number {
  const movement = sim.physics.movement(body);
  const ends = coresAt(movement, to);
  const starts = coresAt(movement, movement.poseBeforeStep);
  return Math.min(...starts.map((start, core) => freeShare(sim, statics, body, start, ends[core]!)));
}

function partWay({ poseBeforeStep: from, poseAfterStep: to }: Movement, share: number): Pose {
  return {
    position: mix(from.position, to.position, share),
    rotation: from.rotation + wrapDegrees(to.rotation - from.rotation) * share,
  };
}

/** A body's pose, and how many units its cores can move from there without meeting any wall. */
interface FreeSpace extends Pose {
  room: number;
}

function freeSpaceOf(statics: StaticPieces, movement: Movement): FreeSpace {
  const { position, rotation } = movement.poseAfterStep;
  const cores = coresAt(movement, movement.poseAfterStep);
  let room = SIGHT;
  for (const piece of piecesNear(statics, cores, SIGHT))
    for (const core of cores) room = Math.min(room, clearanceOf(piece, core));
  return { position: [...position], rotation, room };
}

function isWithin(
  space: FreeSpace,
  { poseAfterStep: { position, rotation }, radius, cores }: Movement,
): boolean {
  const x = position[0] - space.position[0];
  const y = position[1] - space.position[1];
  const swing = cores ? Math.abs(toRadians(rotation - space.rotation)) * radius : 0;
  return Math.sqrt(x * x + y * y) + swing < space.room;
}

/**
 * Prevents tunnelling under load. A heavy body can press a light one so deep into a wall that the engine pushes it out
 * on the far side. So a body's cores (the centres of its convex pieces) are never let into a wall: the body is moved
 * back along its path. Its velocity is left for the next step's contact to stop, as with the engine's own CCD.
 */
export class Walls {
  private readonly statics: StaticPieces;
  /** A cache, by body. Snapshots do not need it. */
  private readonly spaces: (FreeSpace | undefined)[] = [];

  constructor(private readonly sim: SimContext) {
    this.statics = staticPiecesOf(sim.blueprint);
  }

  /** Call after the engine's step. */
  keepBodiesOut(): void {
    const { sim, statics, spaces } = this;
    for (const body of sim.physics.movedBodies) {
      const movement = sim.physics.movement(body);
      const space = spaces[body];
      if (space && isWithin(space, movement)) continue;
      const share = freeShareTo(sim, statics, body, movement.poseAfterStep);
      if (share < 1) {
        const stop = partWay(movement, share);
        // A turning core travels on an arc, which can lead it into a wall that its straight path misses.
        sim.physics.putBack(body, freeShareTo(sim, statics, body, stop) === 1 ? stop : partWay(movement, 0));
      }
      spaces[body] = freeSpaceOf(statics, movement);
    }
  }
}
