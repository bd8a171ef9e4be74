// Math.sin, cos and atan2 differ in their last bits between JS engines, so these pure JavaScript versions are used.
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import sin from '@stdlib/math-base-special-sin';
import type { Vec } from './vec.ts';

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** The same direction, within (-180, 180]. */
export function wrapDegrees(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360);
}

/** The unit vector at this many degrees from +x. With y down, that is clockwise. */
export function direction(degrees: number): Vec {
  const radians = toRadians(degrees);
  return [cos(radians), sin(radians)];
}

export function heading(v: Vec): number {
  return toDegrees(atan2(v[1], v[0]));
}

export function rotate(v: Vec, degrees: number): Vec {
  if (degrees === 0) return v;
  const [c, s] = direction(degrees);
  return [v[0] * c - v[1] * s, v[0] * s + v[1] * c];
}
