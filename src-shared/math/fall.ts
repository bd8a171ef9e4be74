import { boundsOf, sizeOf } from './bounds.ts';
import { clockwise, edgesOf, polygonsMeet, type Segment } from './polygon.ts';
import type { Vec } from './vec.ts';

/** Edges that overlap horizontally by fewer units than this slide past each other, as flush neighbours must. */
const LEAST_LEDGE = 0.25;

/** How far, in units, settled bodies sink into each other. */
const SAG = 2;

function heightAt([a, b]: Segment, x: number): number {
  return a[1] + ((x - a[0]) * (b[1] - a[1])) / (b[0] - a[0]);
}

/** How far a polygon can fall before it touches another: 0 if they already overlap, and Infinity if it misses. */
export function fallDistance(falling: Vec[], obstacle: Vec[]): number {
  // On a clockwise outline the edges that run to the left face down, and those that run to the right face up.
  const undersides = edgesOf(clockwise(falling)).filter(([a, b]) => b[0] < a[0]);
  const tops = edgesOf(clockwise(obstacle)).filter(([a, b]) => b[0] > a[0]);
  const [, height] = sizeOf(boundsOf(falling));
  let meets: boolean | undefined;
  let least = Infinity;
  for (const underside of undersides) {
    for (const top of tops) {
      const [left, right] = [Math.max(underside[1][0], top[0][0]), Math.min(underside[0][0], top[1][0])];
      if (right - left < LEAST_LEDGE) continue;
      const gap = Math.min(...[left, right].map((x) => heightAt(top, x) - heightAt(underside, x)));
      if (gap >= 0) least = Math.min(least, gap);
      else if (gap > SAG - height && (meets ??= polygonsMeet(falling, obstacle))) return 0;
    }
  }
  return least;
}
