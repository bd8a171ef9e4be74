import { direction } from './angle.ts';
import { boundsOf, cornersOf, sizeOf } from './bounds.ts';
import { nearestPoint, signedArea } from './polygon.ts';
import { length, times, timesEach, withLength, type Vec } from './vec.ts';

/** A shape in local coordinates. */
export type Outline =
  { type: 'box'; size: Vec } | { type: 'circle'; radius: number } | { type: 'polygon'; points: Vec[] };

const ELLIPSE_SIDES = 24;
const UNIT_CIRCLE = Array.from({ length: ELLIPSE_SIDES }, (_, i) => direction((360 * i) / ELLIPSE_SIDES));

export function outlinePoints(outline: Outline): Vec[] {
  switch (outline.type) {
    case 'box':
      return cornersOf({ min: times(outline.size, -0.5), max: times(outline.size, 0.5) });
    case 'circle':
      return UNIT_CIRCLE.map((point) => times(point, outline.radius));
    case 'polygon':
      return outline.points;
  }
}

export function outlineSize(outline: Outline): Vec {
  return sizeOf(boundsOf(outlinePoints(outline)));
}

export function outlineArea(outline: Outline): number {
  if (outline.type === 'circle') return Math.PI * outline.radius * outline.radius;
  return Math.abs(signedArea(outlinePoints(outline)));
}

/** A circle scaled unevenly becomes a polygon. */
export function scaleOutline(outline: Outline, scale: Vec): Outline {
  const stretch: Vec = [Math.abs(scale[0]), Math.abs(scale[1])];
  if (outline.type === 'box') return { type: 'box', size: timesEach(outline.size, stretch) };
  if (outline.type === 'circle' && stretch[0] === stretch[1]) {
    return { type: 'circle', radius: outline.radius * stretch[0] };
  }
  return { type: 'polygon', points: outlinePoints(outline).map((point) => timesEach(point, scale)) };
}

/** The distance from the origin to the farthest point. */
export function reachOf(outline: Outline): number {
  if (outline.type === 'circle') return outline.radius;
  return outlinePoints(outline).reduce((farthest, point) => Math.max(farthest, length(point)), 0);
}

export function nearestOnOutline(outline: Outline, target: Vec): Vec {
  if (outline.type !== 'circle') return nearestPoint(outlinePoints(outline), target);
  return length(target) <= outline.radius ? target : withLength(target, outline.radius);
}
