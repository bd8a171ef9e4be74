import { clamp } from './scalar.ts';
import { add, type Vec } from './vec.ts';

export interface Bounds {
  min: Vec;
  max: Vec;
}

export function boundsOf(points: Iterable<Vec>): Bounds {
  const min: Vec = [Infinity, Infinity];
  const max: Vec = [-Infinity, -Infinity];
  for (const [x, y] of points) {
    min[0] = Math.min(min[0], x);
    min[1] = Math.min(min[1], y);
    max[0] = Math.max(max[0], x);
    max[1] = Math.max(max[1], y);
  }
  return { min, max };
}

export function unite(all: Bounds[]): Bounds {
  return boundsOf(all.flatMap(({ min, max }) => [min, max]));
}

export function centreOf({ min, max }: Bounds): Vec {
  return [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
}

export function sizeOf({ min, max }: Bounds): Vec {
  return [max[0] - min[0], max[1] - min[1]];
}

export function cornersOf({ min, max }: Bounds): Vec[] {
  return [min, [max[0], min[1]], max, [min[0], max[1]]];
}

export function grow({ min, max }: Bounds, margin: number): Bounds {
  return { min: [min[0] - margin, min[1] - margin], max: [max[0] + margin, max[1] + margin] };
}

export function shiftBounds({ min, max }: Bounds, shift: Vec): Bounds {
  return { min: add(min, shift), max: add(max, shift) };
}

/** The shortest step from a point into a box. It is zero from inside. */
export function stepInto({ min, max }: Bounds, [x, y]: Vec): Vec {
  return [clamp(x, min[0], max[0]) - x, clamp(y, min[1], max[1]) - y];
}

export function boundsOverlap(a: Bounds, b: Bounds): boolean {
  return a.min[0] <= b.max[0] && b.min[0] <= a.max[0] && a.min[1] <= b.max[1] && b.min[1] <= a.max[1];
}

/** Yields the pairs whose bounds overlap, sweeping along x so that distant ones are never compared. */
export function* overlappingPairs<T extends { bounds: Bounds }>(items: T[]): Generator<[T, T]> {
  const sorted = items.toSorted((a, b) => a.bounds.min[0] - b.bounds.min[0]);
  for (const [index, first] of sorted.entries()) {
    for (let later = index + 1; later < sorted.length; later++) {
      const second = sorted[later]!;
      if (second.bounds.min[0] > first.bounds.max[0]) break;
      if (boundsOverlap(first.bounds, second.bounds)) yield [first, second];
    }
  }
}

/** In the form that rbush, the spatial index, takes. */
export function boxOf({ min, max }: Bounds): { minX: number; minY: number; maxX: number; maxY: number } {
  return { minX: min[0], minY: min[1], maxX: max[0], maxY: max[1] };
}
