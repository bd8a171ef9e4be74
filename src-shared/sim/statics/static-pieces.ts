import RBush, { type BBox } from 'rbush';
import { boundsOf, boxOf, grow } from '../../math/bounds.ts';
import { outlinePoints } from '../../math/outline.ts';
import { edgesOf, outwardNormal } from '../../math/polygon.ts';
import { toWorld } from '../../math/pose.ts';
import { dot, subtract, type Vec } from '../../math/vec.ts';
import { mayCollide } from '../../model/objects/definition.ts';
import type { Blueprint } from '../blueprint.ts';
import type { BodySpec } from '../body-spec.ts';
import type { SimContext } from '../context.ts';
import { passesThrough } from '../joints/intact.ts';
import { solidPieces } from '../physics/pieces.ts';

/** One convex collider of a body that stays where it was placed, in the world's frame. */
export interface StaticPiece extends BBox {
  body: number;
  /** Its index among the body's colliders. */
  part: number;
  /** Clockwise. A circle has a polygon just inside it. */
  points: Vec[];
  /** The outward normal of the side that starts at each point. */
  normals: Vec[];
  round: boolean;
}

export type StaticPieces = RBush<StaticPiece>;

const indexes = new WeakMap<Blueprint, StaticPieces>();

function piecesOf(spec: BodySpec, body: number): StaticPiece[] {
  return solidPieces(spec.outline).map((piece, part) => {
    const points = outlinePoints(piece).map((point) => toWorld(spec, point));
    const normals = edgesOf(points).map(outwardNormal);
    return { ...boxOf(boundsOf(points)), body, part, points, normals, round: piece.type === 'circle' };
  });
}

/** Terrain, fixed and start-still props, and the kinematic props that nothing moves. */
export function staticPiecesOf(blueprint: Blueprint): StaticPieces {
  let index = indexes.get(blueprint);
  if (!index) {
    const moved = new Set(blueprint.responses.flatMap(({ moves }) => moves));
    const pieces = blueprint.bodies.flatMap((spec, body) =>
      spec.motion === 'moving' || spec.driven || moved.has(spec.id) ? [] : piecesOf(spec, body),
    );
    index = new RBush<StaticPiece>().load(pieces);
    indexes.set(blueprint, index);
  }
  return index;
}

/** The pieces whose bounds come within `margin` units of the box around these points. */
export function piecesNear(statics: StaticPieces, points: Vec[], margin: number): StaticPiece[] {
  return statics.search(boxOf(grow(boundsOf(points), margin)));
}

/** Whether the piece is still in its place, and is solid to this body. */
export function stops(sim: SimContext, piece: StaticPiece, body: number): boolean {
  if (!sim.isAlive(piece.body) || sim.physics.movement(piece.body).dynamic) return false;
  return mayCollide(sim.spec(piece.body), sim.spec(body)) && !passesThrough(sim, body, piece.body);
}

/** The point's largest signed distance from any side's line. It is at most the true distance, and negative inside. */
export function clearanceOf({ points, normals }: StaticPiece, point: Vec): number {
  return normals.reduce(
    (most, normal, side) => Math.max(most, dot(subtract(point, points[side]!), normal)),
    -Infinity,
  );
}
