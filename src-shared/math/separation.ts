import { rotate } from './angle.ts';
import { boundsOf, boundsOverlap, centreOf, grow, shiftBounds, unite, type Bounds } from './bounds.ts';
import { convexPieces } from './convex.ts';
import { outlinePoints, type Outline } from './outline.ts';
import {
  clockwise,
  edgesOf,
  nearestOnSegment,
  outwardNormal,
  withoutRepeats,
  type Segment,
} from './polygon.ts';
import { add, cross, distance, dot, subtract, times, withLength, type Vec } from './vec.ts';

/** A convex polygon, a segment, or a circle as one point with a radius. */
interface Convex {
  points: Vec[];
  normals: Vec[];
  radius: number;
}

interface Side extends Convex {
  points: Segment;
  bounds: Bounds;
  /** The outward normals of the side before, this one, and the side after. */
  around: [Vec, Vec, Vec];
}

/** A run of neighbouring sides with one bounding box, so that a query can skip them together. */
interface Stretch {
  bounds: Bounds;
  sides: Side[];
}

/** A rotated outline, relative to its own origin. */
export interface Shape {
  bounds: Bounds;
  /** Its least width, or for a concave outline that of its thinnest piece. */
  thickness: number;
  pieces: Convex[];
  /** Set only for a concave outline, which collides by its sides because the seams between its pieces would snag. */
  sides: Stretch[] | null;
}

/** Moving the first shape by `depth` along `normal` leaves the two just touching. A gap is a negative depth. */
export interface Separation {
  normal: Vec;
  depth: number;
}

const UP: Vec = [0, -1];

function sidesOf(points: Vec[]): Side[] {
  const edges = edgesOf(points);
  const normals = edges.map(outwardNormal);
  return edges.map((edge, index) => ({
    points: edge,
    normals: [normals[index]!, times(normals[index]!, -1)],
    radius: 0,
    bounds: boundsOf(edge),
    around: [normals.at(index - 1)!, normals[index]!, normals[(index + 1) % edges.length]!],
  }));
}

function stretchesOf(all: Side[]): Stretch[] {
  const size = Math.ceil(Math.sqrt(all.length));
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) => {
    const sides = all.slice(index * size, (index + 1) * size);
    return { bounds: unite(sides.map(({ bounds }) => bounds)), sides };
  });
}

function thicknessOf(piece: Convex): number {
  return Math.min(...piece.normals.map((normal) => extent(piece, normal) + extent(piece, times(normal, -1))));
}

export function shapeOf(outline: Outline, rotation: number): Shape {
  if (outline.type === 'circle') {
    const { radius } = outline;
    const pieces: Convex[] = [{ points: [[0, 0]], normals: [], radius }];
    return { bounds: grow(boundsOf([[0, 0]]), radius), thickness: 2 * radius, pieces, sides: null };
  }
  const points = clockwise(withoutRepeats(outlinePoints(outline).map((point) => rotate(point, rotation))));
  const pieces = convexPieces(points).map((piece) => ({
    points: piece,
    normals: edgesOf(piece).map(outwardNormal),
    radius: 0,
  }));
  return {
    bounds: boundsOf(points),
    thickness: Math.min(...pieces.map(thicknessOf)),
    pieces,
    sides: pieces.length > 1 ? stretchesOf(sidesOf(points)) : null,
  };
}

function extent({ points, radius }: Convex, axis: Vec): number {
  let most = -Infinity;
  for (const point of points) most = Math.max(most, dot(point, axis));
  return most + radius;
}

function along(normal: Vec, a: Convex, b: Convex, offset: Vec): Separation {
  return { normal, depth: extent(b, normal) + extent(a, times(normal, -1)) - dot(offset, normal) };
}

/** The separation along each candidate separating axis. */
function separationsAlongAxes(a: Convex, b: Convex, offset: Vec): Separation[] {
  const axes = [...b.normals, ...a.normals.map((normal) => times(normal, -1))];
  if (a.radius > 0 || b.radius > 0) {
    for (const onA of a.points) {
      for (const onB of b.points) {
        const between = subtract(add(onA, offset), onB);
        axes.push(between[0] === 0 && between[1] === 0 ? UP : withLength(between, 1));
      }
    }
  }
  return axes.map((axis) => along(axis, a, b, offset));
}

export function shallowest<Found extends Separation>(all: Found[]): Found {
  return all.reduce((best, found) => (found.depth < best.depth ? found : best));
}

function isBetween(axis: Vec, from: Vec, to: Vec): boolean {
  return cross(from, to) > 0 && cross(from, axis) >= 0 && cross(axis, to) >= 0;
}

/** A side pushes only outwards: along its normal, or around a convex corner at either end. */
function fromSide(piece: Convex, side: Side, offset: Vec): Separation | null {
  const [before, own, after] = side.around;
  const all = separationsAlongAxes(piece, side, offset);
  const way = shallowest(
    all.filter(
      ({ normal }) => normal === own || isBetween(normal, before, own) || isBetween(normal, own, after),
    ),
  );
  return way.depth > 0 && shallowest(all).depth <= 0 ? null : way;
}

function sidesIn(stretches: Stretch[], reach: Bounds): Side[] {
  const found: Side[] = [];
  for (const { bounds, sides } of stretches) {
    if (!boundsOverlap(bounds, reach)) continue;
    for (const side of sides) if (boundsOverlap(side.bounds, reach)) found.push(side);
  }
  return found;
}

/** For a piece that touches no side: if it is wholly inside, the way out through the nearest side. */
function fromWithin(piece: Convex, stretches: Stretch[], offset: Vec): Separation[] {
  const [x, y] = add(centreOf(boundsOf(piece.points)), offset);
  const above = sidesIn(stretches, { min: [x, -Infinity], max: [x, y] }).filter(
    ({ points: [a, b] }) => a[0] > x !== b[0] > x && y > a[1] + ((x - a[0]) * (b[1] - a[1])) / (b[0] - a[0]),
  );
  if (above.length % 2 === 0) return [];
  const sides = stretches.flatMap((stretch) => stretch.sides);
  const ways = sides.map((side) => {
    const nearest = nearestOnSegment(side.points, [x, y]);
    return { normal: withLength(subtract(nearest, [x, y]), 1), depth: distance(nearest, [x, y]), nearest };
  });
  const { normal, nearest } = shallowest(ways);
  return [along(normal, piece, { points: [nearest], normals: [], radius: 0 }, offset)];
}

function fromSides(piece: Convex, stretches: Stretch[], offset: Vec, margin: number): Separation[] {
  const reach = grow(shiftBounds(boundsOf(piece.points), offset), piece.radius + margin);
  const found = sidesIn(stretches, reach)
    .flatMap((side) => fromSide(piece, side, offset) ?? [])
    .filter(({ depth }) => depth > -margin);
  return found.length > 0 ? found : fromWithin(piece, stretches, offset);
}

/**
 * Where `a`, with its origin at `offset` from that of `b`, overlaps it or is within `margin` of it. Two convex
 * shapes give their minimum translation; a concave one gives one for each side that is met.
 */
export function separations(a: Shape, b: Shape, offset: Vec, margin: number): Separation[] {
  if (!boundsOverlap(grow(shiftBounds(a.bounds, offset), margin), b.bounds)) return [];
  const { sides } = b;
  if (sides) return a.pieces.flatMap((piece) => fromSides(piece, sides, offset, margin));
  if (a.sides) {
    const reversed = separations(b, a, times(offset, -1), margin);
    return reversed.map(({ normal, depth }) => ({ normal: times(normal, -1), depth }));
  }
  if (!a.pieces[0] || !b.pieces[0]) return [];
  const way = shallowest(separationsAlongAxes(a.pieces[0], b.pieces[0], offset));
  return way.depth > -margin ? [way] : [];
}

/** Corners within this many units of the farthest one count as equally far. */
const LEVEL = 0.5;

/** The middle of the part of a shape that reaches farthest in a direction. */
export function leadingPoint({ pieces }: Shape, direction: Vec): Vec {
  const points = pieces.flatMap(({ points: corners, radius }) =>
    corners.map((corner) => add(corner, times(direction, radius))),
  );
  const farthest = extent({ points, normals: [], radius: 0 }, direction);
  return centreOf(boundsOf(points.filter((point) => dot(point, direction) > farthest - LEVEL)));
}
