import { boundsOverlap, grow, shiftBounds, type Bounds } from '../../math/bounds.ts';
import type { Outline } from '../../math/outline.ts';
import { clamp } from '../../math/scalar.ts';
import { leadingPoint, separations, shapeOf, type Separation, type Shape } from '../../math/separation.ts';
import { add, subtract, times, type Vec } from '../../math/vec.ts';
import { mayCollide } from '../../model/objects/definition.ts';
import type { SimContext } from '../context.ts';

/** A body's shape and position, as the response code sees them. */
export interface Solid {
  body: number;
  shape: Shape;
  position: Vec;
  bounds: Bounds;
}

const shapes = new WeakMap<Outline, { rotation: number; shape: Shape }>();

export function isDynamic(sim: SimContext, body: number): boolean {
  return sim.spec(body).motion !== 'fixed' && sim.spec(body).motion !== 'kinematic' && !sim.body(body).frozen;
}

/** Terrain, a fixed prop, or a start-still prop that has not been released. */
export function isStatic(sim: SimContext, body: number): boolean {
  const { motion, towed } = sim.spec(body);
  return motion === 'fixed' || towed === true || sim.body(body).frozen;
}

export function movedTo({ body, shape }: Pick<Solid, 'body' | 'shape'>, position: Vec): Solid {
  return { body, shape, position, bounds: shiftBounds(shape.bounds, position) };
}

export function solidOf(sim: SimContext, body: number): Solid {
  const spec = sim.spec(body);
  // The engine stores poses in 32 bits, so use the exact authored values for a body that cannot have changed them.
  const { rotation } = isDynamic(sim, body) || spec.driven ? sim.pose(body) : spec;
  const position = spec.motion === 'fixed' ? spec.position : sim.physics.position(body);
  let known = shapes.get(spec.outline);
  if (known?.rotation !== rotation) {
    known = { rotation, shape: shapeOf(spec.outline, rotation) };
    shapes.set(spec.outline, known);
  }
  return movedTo({ body, shape: known.shape }, position);
}

/** Every body that is not dynamic, by index. The engine finds no contacts among these. */
export function undynamicSolids(sim: SimContext): Map<number, Solid> {
  const solids = new Map<number, Solid>();
  for (let body = 0; body < sim.blueprint.bodies.length; body++) {
    if (sim.isAlive(body) && !isDynamic(sim, body)) solids.set(body, solidOf(sim, body));
  }
  return solids;
}

/** The others within `margin` of a solid's bounds that it may collide with. */
export function solidsNear(sim: SimContext, solid: Solid, all: Iterable<Solid>, margin: number): Solid[] {
  const reach = grow(solid.bounds, margin);
  const own = sim.spec(solid.body);
  const near: Solid[] = [];
  for (const other of all) {
    if (other.body === solid.body || !boundsOverlap(reach, other.bounds)) continue;
    if (mayCollide(own, sim.spec(other.body))) near.push(other);
  }
  return near;
}

/** The ways for `solid` to get clear of `other`. */
export function waysApart(solid: Solid, other: Solid, margin: number): Separation[] {
  return separations(solid.shape, other.shape, subtract(solid.position, other.position), margin);
}

/** `normal` is the way for `solid` to get clear. */
export function contactPoint(solid: Solid, { bounds: { min, max } }: Solid, normal: Vec): Vec {
  const [x, y] = add(solid.position, leadingPoint(solid.shape, times(normal, -1)));
  return [clamp(x, min[0], max[0]), clamp(y, min[1], max[1])];
}

/** The deepest overlap or the narrowest gap of two solids. It is the same, reversed, from the other side. */
export function contactBetween(solid: Solid, other: Solid, margin: number): Separation | undefined {
  const inOrder = solid.body < other.body;
  const ways = inOrder ? waysApart(solid, other, margin) : waysApart(other, solid, margin);
  const [deepest] = ways.sort((a, b) => b.depth - a.depth);
  return inOrder || !deepest ? deepest : { normal: times(deepest.normal, -1), depth: deepest.depth };
}
