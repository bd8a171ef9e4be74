// Turns fixtures' points into outlines that a designer can edit.
import { heading } from '../../../src-shared/math/angle.ts';
import { boundsOf, centreOf } from '../../../src-shared/math/bounds.ts';
import {
  clockwise,
  containsPoint,
  edgesOf,
  nearestOnSegment,
  outwardNormal,
  polygonFault,
  polygonsMeet,
  turn,
  withoutRepeats,
  type Segment,
} from '../../../src-shared/math/polygon.ts';
import { toWorld, type Pose } from '../../../src-shared/math/pose.ts';
import { roundPair } from '../../../src-shared/math/scalar.ts';
import { add, distance, dot, mix, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';

/** Units within which two corners are one. */
const SAME = 0.02;

/** Units. A chain has no thickness, so it is given the greatest of these that touches no moving body. */
const THICKNESSES = [40, 12, 3];

const isSame = (a: Vec, b: Vec): boolean => distance(a, b) < SAME;

export function tidyPolygon(points: Vec[]): Vec[] | null {
  const tidy = withoutRepeats(points.map(roundPair));
  return tidy.length >= 3 && tidy.length <= LIMITS.polygonPoints && !polygonFault(tidy)
    ? clockwise(tidy)
    : null;
}

/** Removes each corner at which the outline goes out and straight back, as where two pieces share several edges. */
function withoutSpikes(points: Vec[]): Vec[] {
  const tip = points.findIndex((_, at) => isSame(points.at(at - 1)!, points[(at + 1) % points.length]!));
  if (tip < 0 || points.length < 5) return points;
  return withoutSpikes(points.filter((_, at) => at !== tip && at !== (tip + 1) % points.length));
}

/** The one outline of two clockwise polygons that share an edge, or null. */
export function joined(first: Vec[], second: Vec[]): Vec[] | null {
  for (const [at, [from, to]] of edgesOf(first).entries()) {
    const other = edgesOf(second).findIndex((edge) => isSame(edge[0], to) && isSame(edge[1], from));
    if (other < 0) continue;
    const rest = [...second.slice(other + 1), ...second.slice(0, other + 1)].slice(1, -1);
    return tidyPolygon(withoutSpikes(first.toSpliced(at + 1, 0, ...rest)));
  }
  return null;
}

/** A box if the points make one, turned as little from `frame` as it can be. They are in that frame. */
export function shapeOfPolygon(points: Vec[], frame: Pose): PlacedShape {
  const [a, b, c, d] = points as [Vec, Vec, Vec, Vec];
  const isBox =
    points.length === 4 &&
    isSame(mix(a, c, 0.5), mix(b, d, 0.5)) &&
    Math.abs(distance(a, c) - distance(b, d)) < SAME;
  if (isBox) {
    const quarters = Math.round(heading(subtract(b, a)) / 90);
    const size = roundPair(
      quarters % 2 === 0 ? [distance(a, b), distance(b, c)] : [distance(b, c), distance(a, b)],
    );
    const rotation = frame.rotation + heading(subtract(b, a)) - quarters * 90;
    return { position: toWorld(frame, mix(a, c, 0.5)), rotation, outline: { type: 'box', size } };
  }
  const centre = centreOf(boundsOf(points));
  const outline = {
    type: 'polygon' as const,
    points: points.map((point) => roundPair(subtract(point, centre))),
  };
  return { position: toWorld(frame, centre), rotation: frame.rotation, outline };
}

const segmentsOf = (line: Vec[]): Segment[] => edgesOf(line).slice(0, -1);

/** A band along one side of a line. Where the line bends too sharply for one, there are several. */
function bands(line: Vec[], thickness: number): Vec[][] {
  const normals = segmentsOf(line).map(outwardNormal);
  const far = line.map((point, at) => {
    const [before, after] = [normals[at - 1] ?? normals[at]!, normals[at] ?? normals[at - 1]!];
    return add(point, times(add(before, after), thickness / Math.max(0.5, 1 + dot(before, after))));
  });
  const band = tidyPolygon([...line, ...far.toReversed()]);
  if (band || line.length === 2) return band ? [band] : [];
  const middle = Math.floor(line.length / 2);
  return [line.slice(0, middle + 1), line.slice(middle)].flatMap((half) => bands(half, thickness));
}

/** 1 or -1: the side of a line, as `bands` measures it, that has fewer of these points. With none, the lower. */
function emptierSide(line: Vec[], others: Vec[]): number {
  const segments = segmentsOf(line);
  const votes = others.reduce((sum, point) => {
    const gaps = segments.map((segment) => distance(nearestOnSegment(segment, point), point));
    const nearest = segments[gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap)))]!;
    return sum - Math.sign(dot(subtract(point, nearest[0]), outwardNormal(nearest)));
  }, 0);
  return Math.sign(votes || segments.reduce((sum, segment) => sum + outwardNormal(segment)[1], 0)) || 1;
}

/** Solid polygons with a chain for their surface. `moving` are the outlines of the scene's dynamic bodies. */
export function solidsOfChain(points: Vec[], moving: Vec[][]): Vec[][] {
  const line = points.filter((point, at) => at === 0 || !isSame(point, points[at - 1]!));
  if (line.length < 2) return [];
  const centres = moving.map((outline) => centreOf(boundsOf(outline)));
  const ring = isSame(line[0]!, line.at(-1)!) && tidyPolygon(line.slice(1));
  if (ring && !centres.some((centre) => containsPoint(ring, centre))) return [ring];

  const bent = line.filter(
    (point, at) =>
      at === 0 ||
      at === line.length - 1 ||
      turn(line[at - 1]!, point, line[at + 1]!) !== 0 ||
      dot(subtract(point, line[at - 1]!), subtract(line[at + 1]!, point)) < 0,
  );
  const side = emptierSide(bent, centres);
  const overlaps = (solids: Vec[][]): number =>
    moving.filter((outline) => solids.some((solid) => polygonsMeet(solid, outline))).length;
  // A body that rests on the chain touches every band, so only what a thicker one adds counts.
  const choices = THICKNESSES.map((thickness) => bands(bent, side * thickness));
  const unavoidable = overlaps(choices.at(-1)!);
  return choices.find((solids) => overlaps(solids) <= unavoidable)!;
}
