import { add, distance, mix, times, withLength, type Vec } from './vec.ts';

const SEGMENTS = 12;

/** A rope with less slack than this, in units, is straight. */
const TAUT = 0.5;

function sagging(from: Vec, to: Vec, sag: Vec): Vec[] {
  return Array.from({ length: SEGMENTS + 1 }, (_, index) => {
    const share = index / SEGMENTS;
    return add(mix(from, to, share), times(sag, 4 * share * (1 - share)));
  });
}

function lengthAlong(points: Vec[]): number {
  return points.slice(1).reduce((sum, point, index) => sum + distance(point, points[index]!), 0);
}

/** The line that a rope of this length hangs in: a parabola that sags towards `down`. It is drawn and cut there. */
export function ropePoints(from: Vec, to: Vec, length: number, down: Vec): Vec[] {
  if (length - distance(from, to) < TAUT) return [from, to];
  const way = down[0] === 0 && down[1] === 0 ? ([0, 1] as Vec) : down;
  let [least, most] = [0, length / 2];
  for (let halving = 0; halving < 10; halving++) {
    const depth = (least + most) / 2;
    if (lengthAlong(sagging(from, to, withLength(way, depth))) < length) least = depth;
    else most = depth;
  }
  return sagging(from, to, withLength(way, least));
}
