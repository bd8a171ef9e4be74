import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { boundsOf, centreOf, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import {
  clockwise,
  polygonFault,
  signedArea,
  turn,
  withoutRepeats,
} from '../../../src-shared/math/polygon.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import type { Piece } from './pieces.ts';

/** How opaque each pixel is, from 0 to 255, row by row. */
export interface Mask {
  width: number;
  height: number;
  alpha: number[];
}

/** Each corner costs the simulation time, and has to be dragged by whoever edits the outline. */
export const MAX_TRACED_CORNERS = 32;

/** The initial tolerance for simplifying the outline, as a fraction of the longer side. */
const TOLERANCE = 0.008;

/** A part smaller than this fraction of the largest part's area is left out. */
const SPECK = 0.04;

/** A drawing that fills this fraction of its bounding box becomes a box. */
const BOX_FILL = 0.975;

/** A drawing whose edge stays within this fraction of the radius becomes a circle. */
const ROUNDNESS = 0.035;

const areaOf = (points: Vec[]): number => Math.abs(signedArea(points));

function hullOf(points: Vec[]): Vec[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const side: Vec[] = [];
    for (const point of run) {
      while (side.length >= 2 && turn(side.at(-2)!, side.at(-1)!, point) <= 0) side.pop();
      side.push(point);
    }
    return side.slice(0, -1);
  });
}

/** The edge of what is at least half opaque. Holes are filled, and separate parts are wrapped together. */
function edgeOf({ width, height, alpha }: Mask): Vec[] | null {
  const { coordinates } = contours().size([width, height]).contour(alpha, 127.5);
  const parts = coordinates
    .map(([outer]) => withoutRepeats(outer as Vec[]))
    .sort((a, b) => areaOf(b) - areaOf(a));
  const [largest] = parts;
  if (!largest || areaOf(largest) < 1) return null;
  const kept = parts.filter((part) => areaOf(part) >= SPECK * areaOf(largest));
  return kept.length === 1 ? largest : hullOf(kept.flat());
}

/** Snaps corners near a side of the bounds onto it, so that a flat underside is exactly level and the prop stands. */
function levelled(points: Vec[], { min, max }: Bounds, margin: number): Vec[] {
  const onSide = (value: number, axis: 0 | 1): number =>
    value - min[axis] <= margin ? min[axis] : max[axis] - value <= margin ? max[axis] : value;
  return withoutRepeats(points.map(([x, y]) => [onSide(x, 0), onSide(y, 1)]));
}

function simplified(edge: Vec[], tolerance: number): Vec[] {
  // The first point is always kept, so it should be a true corner: the farthest from the middle is one.
  const centre = centreOf(boundsOf(edge));
  const reaches = edge.map((point) => distance(point, centre));
  const start = reaches.indexOf(reaches.reduce((a, b) => Math.max(a, b)));
  const ring = [...edge.slice(start), ...edge.slice(0, start + 1)].map(([x, y]) => ({ x, y }));
  return simplify(ring, tolerance, true)
    .slice(0, -1)
    .map(({ x, y }) => [x, y]);
}

function polygonAlong(edge: Vec[], bounds: Bounds): Vec[] | null {
  const [width, height] = sizeOf(bounds);
  const finest = Math.max(0.75, TOLERANCE * Math.max(width, height));
  for (let tolerance = finest; tolerance < Math.min(width, height); tolerance *= 1.25) {
    const points = levelled(simplified(edge, tolerance), bounds, finest);
    if (points.length <= MAX_TRACED_CORNERS && !polygonFault(points)) return clockwise(points);
  }
  return null;
}

/** The simplest shape that follows a drawing, in pixels. Null if the drawing is almost entirely transparent. */
export function traceMask(mask: Mask): Piece | null {
  const edge = edgeOf(mask);
  if (!edge) return null;
  const bounds = boundsOf(edge);
  const [size, position] = [sizeOf(bounds), centreOf(bounds)];
  const box: Piece = { shape: { type: 'box', size }, position };
  if (areaOf(edge) >= BOX_FILL * size[0] * size[1]) return box;

  const radius = (size[0] + size[1]) / 4;
  const isRound = edge.every((point) => Math.abs(distance(point, position) - radius) <= ROUNDNESS * radius);
  if (isRound && areaOf(edge) > (1 - 2 * ROUNDNESS) * Math.PI * radius * radius)
    return { shape: { type: 'circle', radius }, position };

  const points = polygonAlong(edge, bounds) ?? polygonAlong(hullOf(edge), bounds);
  return points ? { shape: { type: 'polygon', points } } : box;
}
